#include "compilers/v3/diagnostics.h"
#include "compilers/v3/identifier.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/expression.h"
#include "compilers/v3/transforms/props.h"

namespace vtc::v3 {
namespace {

// The runtime reads a leading `.` as "set the property" and `^` as "set the attribute".
void mark_name(Arena& arena, Expression& name, std::string_view mark) {
  if (name.is_static) {
    wrap_content(arena, name, mark, "");
  } else if (name.rewrite == nullptr) {
    wrap_content(arena, name, arena.concat({"`", mark, "${"}), "}`");
  } else {
    wrap_content(arena, name, arena.concat({"'", mark, "' + ("}), ")");
  }
}

void default_to_empty_name(Arena& arena, Expression& name) {
  if (name.rewrite != nullptr) {
    wrap_content(arena, name, "(", ") || \"\"");
  } else {
    wrap_content(arena, name, "", name.content.empty() ? "\"\"" : " || \"\"");
  }
}

void expand_shorthand(Context& context, Directive& directive) {
  const Expression* const argument = directive.argument;
  if (argument == nullptr) return;
  if (!argument->is_static) {
    context.diagnostics.error(errors::shorthand_with_dynamic_name, argument->span);
    directive.value = context.string("", argument->span);
    return;
  }
  const std::string_view name = camelize(context.arena, argument->content);
  if (name.empty() || name.front() == '-' || is_simple_identifier(name.substr(0, code_point_at(name, 0).size))) {
    directive.value = context.code(name, argument->span);
  }
}

}  // namespace

void expand_shorthands(Context& context, const Element& element) {
  for (Node* prop : element.props) {
    Directive* const directive = node_cast<Directive>(prop);
    if (directive == nullptr || directive->which != DirectiveKind::bind) continue;
    if (directive->value == nullptr) expand_shorthand(context, *directive);
  }
}

Property transform_bind(Context& context, const Directive& directive) {
  Expression& name = *directive.argument;
  if (directive.value == nullptr || is_blank(*directive.value)) {
    context.diagnostics.error(errors::bind_without_expression, directive.span, {directive.raw_name});
    return keyed(&name, context.string("", directive.span));
  }
  if (!name.is_static) default_to_empty_name(context.arena, name);
  if (has_modifier(directive, "camel")) {
    if (name.is_static) {
      name.content = camelize(context.arena, name.content);
    } else {
      wrap_content(context.arena, name, context.arena.concat({context.use(Helper::camelize), "("}), ")");
    }
  }
  if (has_modifier(directive, "prop")) mark_name(context.arena, name, ".");
  if (has_modifier(directive, "attr")) mark_name(context.arena, name, "^");
  return keyed(&name, directive.value);
}

}  // namespace vtc::v3
