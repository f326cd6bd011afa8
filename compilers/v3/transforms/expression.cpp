#include "compilers/v3/transforms/expression.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/base/quote.h"
#include "common/js/common_expression.h"
#include "common/js/identifiers.h"
#include "common/js/parse.h"
#include "common/js/query.h"
#include "compilers/v3/identifier.h"
#include "compilers/v3/parser/parse_diagnostics.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/template_globals.h"

namespace vtc::v3 {
namespace {

bool is_constant_binding(BindingType type) {
  return type == BindingType::setup_const || type == BindingType::literal_const;
}

// Where a render function that is not inline finds a name.
std::string_view holder_of(BindingType type) {
  switch (type) {
    case BindingType::data: return "$data.";
    case BindingType::props: return "$props.";
    case BindingType::options: return "$options.";
    default: return "$setup.";
  }
}

const js::Node* parse_late(Context& context, const Expression& expression, js::Goal goal, js::Dialect dialect,
                           std::string_view* error = nullptr) {
  const js::ParseResult result = js::parse(expression.content, goal, dialect, context.arena);
  if (result.limit != nullptr) context.diagnostics.refuse(*result.limit, expression.span);
  if (error != nullptr) *error = result.error;
  return result.root;
}

// Rewrites one expression. Assigning to a `let` of an inline setup repeats the right side, which a Prefixer of its own
// then rewrites; `outer` tells that one which names are local.
class Prefixer {
 public:
  Prefixer(Context& context, Expression& expression, const Prefixer* outer = nullptr)
      : context_(context),
        expression_(expression),
        written_(expression.content),
        outer_(outer),
        depth_(outer != nullptr ? outer->depth_ + 1 : 0) {}

  void run(Role role) {
    if (expression_.has_syntax_error || expression_.rewrite != nullptr || is_blank(expression_)) return;
    if (expression_.is_lone_name) return rewrite_lone_name(role);
    if (expression_.common != nullptr) {
      if (rewrite_common_names()) return;
      expression_.syntax = parse_late(context_, expression_, js::Goal::parenthesized, js::template_dialect);
      if (expression_.syntax == nullptr) return;
    } else if (expression_.syntax == nullptr) {
      if (is_simple_identifier(written_)) return rewrite_lone_name(role);
      if (!parse()) return;
    }
    rewrite_names();
  }

 private:
  // The parser has seen every expression but those that the transforms make up.
  bool parse() {
    std::string_view error;
    const js::Dialect dialect{.typescript = context_.options.typescript_plugin, .module = true};
    expression_.syntax = parse_late(context_, expression_, js::Goal::parenthesized, dialect, &error);
    if (expression_.syntax == nullptr) context_.diagnostics.error(invalid_expression, expression_.span, {error});
    return expression_.syntax != nullptr;
  }

  void rewrite_lone_name(Role role) {
    if (context_.scope.contains(written_)) return;
    const BindingType type = context_.options.binding_type(written_);
    if (const PackedName name(written_); name == "true" || name == "false" || name == "null" || name == "this") {
      expression_.constant_type = ConstantType::stringifiable;
    } else if (role == Role::parameters || (type == BindingType::none && template_globals.contains(written_))) {
      expression_.constant_type = ConstantType::cacheable;
    } else {
      if (is_constant_binding(type)) expression_.constant_type = ConstantType::skips_patch;
      Buffer code(context_.arena, written_.size() + 8);
      append_access(code, written_, {});
      expression_.content = code.view();
    }
  }

  // False, with nothing changed, if the meaning of a name depends on what is around it. Only a tree says that.
  bool rewrite_common_names() {
    using NameRole = js::CommonName::Role;
    const List<js::CommonName>& names = expression_.common->names;
    if (names.empty()) {
      expression_.constant_type = ConstantType::stringifiable;
      return true;
    }
    if (context_.options.inline_render) return false;
    Rewrite& rewrite = start_rewrite(names.size());
    Buffer code(context_.arena, written_.size() + names.size() * 8);
    std::uint32_t copied = 0;
    bool is_constant = true;
    for (const js::CommonName& each : names) {
      const auto [span, role] = each;
      const std::string_view name = span.in(written_);
      if (needs_syntax_tree(name, each.is_variable())) return false;
      const auto begin = static_cast<std::uint32_t>(code.size() + span.begin - copied);
      Span placed{begin, begin + span.size()};
      if (each.is_variable() && !context_.scope.contains(name)) {
        code << Span{copied, span.begin}.in(written_);
        placed = append_name(code, name, true, {.is_shorthand = role == NameRole::shorthand});
        copied = span.end;
      }
      rewrite.names.push_back(context_.arena, {span, placed, role == NameRole::member_in_optional_chain});
      is_constant &= role == NameRole::member_in_optional_chain;
    }
    if (is_constant) expression_.constant_type = ConstantType::stringifiable;
    finish_rewrite(rewrite, code, copied);
    return true;
  }

  Rewrite& start_rewrite(std::size_t name_count) {
    Rewrite& rewrite = *context_.arena.make<Rewrite>();
    rewrite.written = written_;
    rewrite.names.reserve(context_.arena, name_count);
    return rewrite;
  }

  void finish_rewrite(Rewrite& rewrite, Buffer& code, std::uint32_t copied) {
    code << between(copied, written_.size());
    expression_.content = code.view();
    expression_.rewrite = &rewrite;
  }

  void rewrite_names() {
    identifiers_ = js::find_identifiers(*expression_.syntax, context_.arena);
    expression_.constant_type = ConstantType::stringifiable;
    if (identifiers_.uses.empty()) return;

    Rewrite& rewrite = start_rewrite(identifiers_.uses.size());
    rewrite.bindings = identifiers_.root_bindings;
    Buffer code(context_.arena, written_.size() + identifiers_.uses.size() * 8);
    std::uint32_t copied = 0;
    for (const js::IdentifierUse& use : identifiers_.uses) {
      if (is_reserved_for_filters(use.node->name)) continue;
      const RewrittenName name = append_use(code, use, copied);
      if (!name.is_constant) expression_.constant_type = ConstantType::dynamic;
      rewrite.names.push_back(context_.arena, name);
      copied = name.written.end;
    }
    if (!rewrite.names.empty()) finish_rewrite(rewrite, code, copied);
  }

  RewrittenName append_use(Buffer& code, const js::IdentifierUse& use, std::uint32_t copied) {
    const std::string_view name = use.node->name;
    const bool is_variable = use.is_reference && !is_global(name);
    const bool is_free = is_variable && !use.is_local && !context_.scope.contains(name);
    const bool replaces_update = is_free && use.is_updated && is_inline_let(name);
    const Span written = replaces_update ? use.parent->span : use.node->span;

    code << between(copied, written.begin);
    return {written, append_name(code, name, is_free, use), !is_variable && !use.is_in_call_or_member};
  }

  // Gives where it put the name itself.
  Span append_name(Buffer& code, std::string_view name, bool is_free, const js::IdentifierUse& use) {
    if (is_free && use.is_shorthand) code << name << ": ";
    const std::size_t begin = code.size();
    if (is_free) {
      append_access(code, name, use);
    } else {
      code << name;
    }
    return make_span(begin, code.size());
  }

  void append_access(Buffer& code, std::string_view name, const js::IdentifierUse& use) {
    const Binding* const binding = context_.options.find_binding(name);
    const BindingType type = binding != nullptr ? binding->type : BindingType::none;
    if (binding == nullptr) {
      code.append("_ctx.", name);
    } else if (context_.options.inline_render) {
      append_inline_access(code, name, binding, use);
    } else if (type == BindingType::props_aliased) {
      code << "$props['" << binding->prop_name << "']";
    } else {
      code << holder_of(type) << name;
    }
  }

  void append_inline_access(Buffer& code, std::string_view name, const Binding* binding, const js::IdentifierUse& use) {
    const bool is_written = use.is_assigned || use.is_updated || use.is_destructured;
    const BindingType type = binding != nullptr ? binding->type : BindingType::none;
    if (is_constant_binding(type) || type == BindingType::setup_reactive_const || is_outer_local(name)) {
      code << name;
    } else if (type == BindingType::setup_ref || (type == BindingType::setup_maybe_ref && is_written)) {
      code << name << ".value";
    } else if (type == BindingType::setup_let && is_written) {
      append_let_write(code, name, use);
    } else if (type == BindingType::setup_let || type == BindingType::setup_maybe_ref) {
      code << (use.is_in_new ? "(" : "") << context_.use(Helper::unref) << '(' << name << (use.is_in_new ? "))" : ")");
    } else if (type == BindingType::props || type == BindingType::props_aliased) {
      append_prop_access(code, type == BindingType::props ? name : binding->prop_name);
    } else {
      code << "_ctx." << name;
    }
  }

  static void append_prop_access(Buffer& code, std::string_view prop) {
    if (is_simple_identifier(prop)) {
      code << "__props." << prop;
    } else {
      code << "__props[";
      append_quoted(code, prop);
      code << ']';
    }
  }

  // A `let` may or may not hold a ref, so the code asks at run time.
  void append_let_write(Buffer& code, std::string_view name, const js::IdentifierUse& use) {
    const auto append_test = [&] {
      code << context_.use(Helper::is_ref) << '(' << name << (context_.options.is_ts ? ") //@ts-ignore\n ? " : ") ? ");
    };
    if (use.is_assigned) {
      const js::Binary& assignment = *js::as<js::Binary>(use.parent);
      const std::string_view right = rewrite_right_side(assignment.right->span);
      append_test();
      code << name << ".value " << js::spelling(assignment.op) << ' ' << right << " : " << name;
    } else if (use.is_updated) {
      const js::Unary& update = *js::as<js::Unary>(use.parent);
      const std::string_view before = update.prefix ? js::spelling(update.op) : "";
      const std::string_view after = update.prefix ? "" : js::spelling(update.op);
      append_test();
      code << before << name << ".value" << after << " : " << before << name << after;
    } else {
      code << name;
    }
  }

  std::string_view rewrite_right_side(Span span) {
    if (depth_ == limits::setup_assignments) {
      context_.diagnostics.refuse(limits::too_many_setup_assignments, expression_.span);
    }
    if (context_.diagnostics.refusal()) return {};
    repeated_ = span;
    Expression& right = *context_.code(between(span.begin, span.end));
    Prefixer(context_, right, this).run(Role::value);
    return right.content;
  }

  bool is_outer_local(std::string_view name) const {
    if (outer_ == nullptr) return false;
    const List<js::IdentifierUse>& uses = outer_->identifiers_.uses;
    const Span repeated = outer_->repeated_;
    const auto* use = std::partition_point(uses.begin(), uses.end(), [repeated](const js::IdentifierUse& candidate) {
      return candidate.node->span.begin < repeated.begin;
    });
    for (; use != uses.end() && repeated.contains(use->node->span); ++use) {
      if (use->is_reference && use->node->name == name) return use->is_local;
    }
    return false;
  }

  bool is_inline_let(std::string_view name) const {
    return context_.options.inline_render && context_.options.binding_type(name) == BindingType::setup_let &&
           !is_outer_local(name);
  }

  std::string_view between(std::size_t begin, std::size_t end) const {
    end = std::min(end, written_.size());
    return begin < end ? make_span(begin, end).in(written_) : std::string_view{};
  }

  Context& context_;
  Expression& expression_;
  std::string_view written_;
  const Prefixer* outer_;
  std::size_t depth_;
  js::Identifiers identifiers_;
  Span repeated_;
};

}  // namespace

void prefix_identifiers(Context& context, Expression& expression, Role role) {
  if (context.prefixes) Prefixer(context, expression).run(role);
}

void prefix_directives(Context& context, Element& element) {
  for (Node* prop : element.props) {
    Directive* const directive = node_cast<Directive>(prop);
    if (directive == nullptr || directive->which == DirectiveKind::for_) continue;
    Expression* const argument = directive->argument;
    const bool is_handler = directive->which == DirectiveKind::on && argument != nullptr;
    const bool is_loop_key = element.is_key_prefixed && argument != nullptr && argument->content == "key";
    if (directive->value != nullptr && !is_handler && !is_loop_key) {
      prefix_identifiers(context, *directive->value,
                         directive->which == DirectiveKind::slot ? Role::parameters : Role::value);
    }
    if (argument != nullptr && !argument->is_static) prefix_identifiers(context, *argument);
  }
}

CodeForm form_of(Context& context, const Expression& expression) {
  if (expression.common != nullptr) return expression.common->is_path ? CodeForm::path : CodeForm::other;
  if (expression.is_lone_name && js::is_common_name(expression.content) && expression.content != "undefined") {
    return CodeForm::path;
  }
  const js::Node* const syntax = expression.syntax != nullptr
                                     ? expression.syntax
                                     : parse_late(context, expression, js::Goal::expression, js::template_dialect);
  if (js::is_path(syntax)) return CodeForm::path;
  return js::is_function_value(syntax) ? CodeForm::function : CodeForm::other;
}

void wrap_content(Arena& arena, Expression& expression, std::string_view before, std::string_view after) {
  expression.content = arena.concat({before, expression.content, after});
  if (expression.rewrite != nullptr) expression.rewrite->code_offset += static_cast<std::uint32_t>(before.size());
}

}  // namespace vtc::v3
