#include "common/base/scan.h"
#include "compilers/v3/diagnostics.h"
#include "compilers/v3/queries.h"
#include "compilers/v3/transforms/event_modifiers.h"
#include "compilers/v3/transforms/expression.h"
#include "compilers/v3/transforms/props.h"

namespace vtc::v3 {
namespace {

constexpr std::string_view event_variable = "$event";

Node* listener_key(Context& context, const Element& element, Expression& event) {
  if (!event.is_static) {
    context.use(Helper::to_handler_key);
    return context.compound({context.raw("_toHandlerKey("), &event, context.raw(")")});
  }
  Arena& arena = context.arena;
  std::string_view name = event.content;
  if (name.starts_with("vnode")) context.diagnostics.error(errors::vnode_hook_name, event.span, {name});
  if (name.starts_with("vue:")) name = arena.concat({"vnode-", name.substr(4)});

  // A custom element's event may have capitals, which `on:` tells the runtime to keep.
  if (element.tag_type == TagType::element && !name.starts_with("vnode") &&
      Scanner<byte_class::Range<'A', 'Z'>>::occurs_in(name)) {
    return context.string(arena.concat({"on:", name}), event.span);
  }
  return context.string(name.empty() ? name : listener_name(arena, name), event.span);
}

struct Listener {
  Node* key = nullptr;
  Node* value = nullptr;
};

struct Handler {
  Node* code = nullptr;
  bool is_cached = false;
};

// A cached path is read at each call, so that it never goes stale.
Node* call_path_late(Context& context, Expression& path) {
  if (path.rewrite != nullptr) return context.compound({&path, context.raw(" && "), &path, context.raw("(...args)")});
  path.content = context.arena.concat({path.content, " && ", path.content, "(...args)"});
  return &path;
}

Handler build_handler(Context& context, const Element& element, const Directive& directive) {
  const bool may_cache = context.options.cache_handlers && !context.in_once;
  if (directive.value == nullptr || is_blank(*directive.value)) {
    return {context.code(empty_handler, directive.span), may_cache};
  }

  Expression& value = *directive.value;
  const CodeForm form = form_of(context, value);
  const bool is_path = form == CodeForm::path;
  const bool is_statement = form == CodeForm::other;
  const bool needs_braces = AnyOf<';'>::occurs_in_value(value.content);
  if (is_statement) context.scope.enter(event_variable);
  prefix_identifiers(context, value);
  if (is_statement) context.scope.leave(event_variable);

  const bool is_constant = value.rewrite == nullptr && value.constant_type != ConstantType::dynamic;
  // A component may look at the handler's arity, which a wrapper would hide.
  const bool must_stay_itself = is_path && element.tag_type == TagType::component;
  const bool is_cached = may_cache && !is_constant && !must_stay_itself && !context.scope.is_used_by(&value);
  if (!is_statement && !(is_cached && is_path)) return {&value, is_cached};

  const bool typed = context.options.is_ts;
  const std::string_view head = is_statement ? (typed ? "($event: any) => " : "$event => ")
                                             : (typed ? "\n//@ts-ignore\n(...args) => " : "(...args) => ");
  Node* const body = is_statement ? &value : call_path_late(context, value);
  return {context.compound(
              {context.raw(head), context.raw(needs_braces ? "{" : "("), body, context.raw(needs_braces ? "}" : ")")}),
          is_cached};
}

// Browsers fire no `click` for the other buttons.
Node* replace_click(Context& context, Node* key, std::string_view replacement) {
  if (const Expression* name = as_static_expression(key)) {
    return equals_ignoring_case(name->content, "onclick") ? context.string(replacement) : key;
  }
  return context.compound({context.raw("("), key,
                           context.raw(context.arena.concat({") === \"onClick\" ? \"", replacement, "\" : ("})), key,
                           context.raw(")")});
}

void apply_modifiers(Context& context, const Directive& directive, Listener& listener) {
  const Expression* const name = as_static_expression(listener.key);
  const EventKind kind = name != nullptr ? event_kind_of(name->content) : EventKind::unknown;
  const auto [guards, keys, suffix] = sort_modifiers(directive.modifiers, kind, context.arena);
  if (kind != EventKind::keyboard && has_modifier(directive, "right"))
    listener.key = replace_click(context, listener.key, "onContextmenu");
  if (has_modifier(directive, "middle")) listener.key = replace_click(context, listener.key, "onMouseup");
  if (!guards.empty()) {
    listener.value = context.call(Helper::with_modifiers, {listener.value, context.raw(guards)});
  }
  if (!keys.empty()) listener.value = context.call(Helper::with_keys, {listener.value, context.raw(keys)});
  if (suffix.empty()) return;
  if (const Expression* key = as_static_expression(listener.key)) {
    listener.key = context.string(context.arena.concat({key->content, suffix}));
  } else {
    listener.key =
        context.compound({context.raw("("), listener.key, context.raw(context.arena.concat({") + \"", suffix, "\""}))});
  }
}

}  // namespace

std::string_view listener_name(Arena& arena, std::string_view event) {
  if (is_ascii(event.front()) && !AnyOf<'-'>::occurs_in(event)) {
    return Buffer(arena, 2 + event.size()).append("on", to_upper(event.front()), event.substr(1)).view();
  }
  return arena.concat({"on", capitalize(arena, camelize(arena, event))});
}

Property transform_on(Context& context, const Element& element, const Directive& directive) {
  if (directive.value == nullptr && directive.modifiers.empty()) {
    context.diagnostics.error(errors::on_without_expression, directive.span, {directive.raw_name});
  }
  Node* const key = listener_key(context, element, *directive.argument);
  const Handler handler = build_handler(context, element, directive);
  Listener listener{key, handler.code};
  if (!directive.modifiers.empty()) apply_modifiers(context, directive, listener);
  if (handler.is_cached) listener.value = context.cache(listener.value);
  Property property = keyed(listener.key, listener.value);
  property.is_listener = true;
  return property;
}

}  // namespace vtc::v3
