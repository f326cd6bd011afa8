#include <algorithm>
#include <unordered_map>

#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/held_objects.h"

namespace vtc::rules::proxy_identity {

struct Comparison {
  const js::Node* left = nullptr;
  const js::Node* right = nullptr;
  bool is_search = false;  // Of `left`, for `right`.
};

static bool is_equality(const js::Node* node) {
  const auto* const binary = js::is(node, js::Kind::binary) ? js::as<js::Binary>(node) : nullptr;
  return binary != nullptr && binary->op >= js::Token::equal && binary->op <= js::Token::strict_not_equal;
}

// The first key that a Map or Set in a variable is given; null if none is in sight.
static const js::Node* first_key_of(const js::Node* collection, const js::Scopes& scopes) {
  const js::Declaration* const variable = scopes.declaration_of(collection);
  if (variable == nullptr || !js::is(variable->only_value, js::Kind::new_expression)) return nullptr;
  const js::Nodes& arguments = js::as<js::Call>(variable->only_value)->arguments;
  if (const js::Nodes items = js::items_of(arguments.empty() ? nullptr : arguments[0]); !items.empty())
    return js::is(items[0], js::Kind::array) && !js::items_of(items[0]).empty() ? js::items_of(items[0])[0] : items[0];
  constexpr std::size_t most_uses = 32;
  for (std::size_t index = 0; index < std::min(variable->references.size(), most_uses); ++index) {
    const js::Call* const call = call_of(access_on(variable->references[index], scopes), scopes);
    const std::string_view method = call != nullptr && !call->arguments.empty() ? js::member_name(call->callee) : "";
    if (method == "set" || method == "add") return call->arguments[0];
  }
  return nullptr;
}

// `a === b`, a `case`, `list.indexOf(item)` or `table.get(key)`.
static Comparison as_comparison(const js::Node& node, const js::Scopes& scopes) {
  if (node.kind == js::Kind::switch_case)
    return {js::as<js::Switch>(&node)->test, js::as<js::Switch>(scopes.parent(&node))->test};
  if (const auto* call = js::as<js::Call>(&node)) {
    const std::string_view method = js::member_name(call->callee);
    if ((method == "get" || method == "has") && has_arguments(call, 1))
      return {first_key_of(js::owner_of(call->callee), scopes), call->arguments[0], true};
    const bool searches = method == "indexOf" || method == "includes" || method == "lastIndexOf";
    return searches && has_arguments(call, 1) ? Comparison{js::owner_of(call->callee), call->arguments[0], true}
                                              : Comparison{};
  }
  return is_equality(&node) ? Comparison{js::as<js::Binary>(&node)->left, js::as<js::Binary>(&node)->right}
                            : Comparison{};
}

// `this.choice`, a variable that holds it, an item of `this.rows` in a callback, or what a watcher is handed.
static bool comes_from_instance(const js::Node* node, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* start = start_of_path(node);
  if (const js::Declaration* name = scopes.declaration_of(start);
      name != nullptr && instance_definition(start, context) == nullptr) {
    const js::Call* const loop = call_given(name->declarer, scopes);
    if (name->kind == js::DeclarationKind::parameter && loop == nullptr) return true;
    start = start_of_path(loop != nullptr ? loop->callee : name->only_value);
  }
  return instance_definition(start, context) != nullptr;
}

class Checker {
 public:
  Checker(const List<HeldObject>& held, Context& context) : context_(context), scopes_(context.script().scopes()) {
    for (const HeldObject& object : held) {
      if (object.variable == nullptr) continue;
      held_.emplace(object.literal.node != nullptr ? static_cast<const void*>(object.literal.node) : object.variable,
                    &object);
    }
  }

  void check(const js::Node& node) {
    const Comparison comparison = as_comparison(node, scopes_);
    // An array that is a proxy finds an item under either form.
    if (comparison.left != nullptr && !check_sides(node, comparison.left, comparison.right) && !comparison.is_search)
      check_sides(node, comparison.right, comparison.left);
  }

 private:
  bool check_sides(const js::Node& comparison, const js::Node* raw, const js::Node* other) {
    if (js::as<js::Literal>(raw) != nullptr || !comes_from_instance(other, context_)) return false;
    const Value literal = named_literal(raw, context_);
    const js::Declaration* const variable = scopes_.declaration_of(js::without_casts(raw));
    const auto held = held_.find(literal.node != nullptr ? static_cast<const void*>(literal.node) : variable);
    if (held == held_.end()) return check_shared(comparison, *raw, other, literal);
    if (literal.node == nullptr && !may_be_raw_object(*variable, comparison, *held->second)) return false;
    Draft& draft =
        report(comparison, *raw)
            .related(context_.file(), held->second->mention->span)
            .certain_if(literal.node != nullptr && instance_definition(start_of_path(other), context_) != nullptr);
    if (literal.node != nullptr) make_reactive(literal, draft, context_);
    return true;
  }

  // An object that another module exports may come back as a proxy in a prop, or from the store.
  bool check_shared(const js::Node& comparison, const js::Node& raw, const js::Node* other, const Value& literal) {
    const js::Nodes items = js::items_of(literal.node);
    const bool is_search =
        js::as<js::Call>(&comparison) != nullptr && js::owner_of(js::as<js::Call>(&comparison)->callee) == &raw;
    if (literal.node == nullptr || literal.module == &context_.module() ||
        instance_definition(start_of_path(other), context_) == nullptr ||
        (is_search && (items.empty() || !js::is(items[0], js::Kind::object))))
      return false;
    make_reactive(literal, report(comparison, raw).possible(), context_);
    return true;
  }

  Draft& report(const js::Node& comparison, const js::Node& raw) {
    const Span span = comparison.kind == js::Kind::switch_case ? raw.span : comparison.span;
    return context_.report(span, "`{}` is compared with the proxy of itself", {context_.text(raw.span)});
  }

  // Any value may be stored and compared. What is looked for again in a callback, and has members, is an object.
  bool may_be_raw_object(const js::Declaration& variable, const js::Node& comparison, const HeldObject& held) const {
    if (comparison.span.begin < held.mention->span.begin || comparison.kind != js::Kind::binary ||
        scopes_.function_around(&comparison) == scopes_.function_around(held.mention))
      return false;
    if (js::is(variable.only_value, js::Kind::new_expression)) return true;
    for (const js::Node* use : variable.references) {
      const js::Member* const access = access_on(use, scopes_);
      if (access != nullptr && call_of(access, scopes_) == nullptr && js::member_name(access) != "length") return true;
    }
    return false;
  }

  Context& context_;
  const js::Scopes& scopes_;
  std::unordered_map<const void*, const HeldObject*> held_;  // By its literal or, without one, its variable.
};

static void check(const Definition& definition, Context& context) {
  if (context.is_on_vue3()) return;
  const List<HeldObject> held = held_objects(definition, context);
  Checker checker(held, context);
  for (const js::Node* node : context.script().scopes().nodes_in(definition.node)) checker.check(*node);
}

// `size === chosen`, where `v-for` takes `size` from a computed value that only hands out a constant.
static void check_template(const Reference& item, Context& context) {
  if (item.binder == nullptr || item.binder->directive != Directive::v_for || !is_equality(item.parent) ||
      context.is_on_vue3())
    return;
  const js::Binary& comparison = *js::as<js::Binary>(item.parent);
  const project::Member* const other =
      context.own_summary().member(js::name_of(comparison.left == item.node ? comparison.right : comparison.left));
  const Definition* const definition = context.script().own_definition();
  if (other == nullptr || other->kind != project::MemberKind::data || definition == nullptr) return;
  const Value getter = context.evaluator().member(option_of(definition->options, "computed", context),
                                                  js::name_of(item.binder->value_syntax()));
  const Value list = context.evaluator().returned(getter);
  const Value literal = list.module == &context.module() ? named_literal(list.node, context) : Value{};
  if (js::items_of(literal.node).empty() || !js::is(js::items_of(literal.node)[0], js::Kind::object)) return;
  make_reactive(literal,
                context.report(comparison.span, "`{}` is compared with the proxy of itself", {item.name}).possible(),
                context);
}

extern constexpr Rule rule{
    .id = "proxy-identity",
    .severity = Severity::warning,
    .summary = "An object is compared with what `data` gives back for it",
    .explanation =
        "Vue 2 makes an object reactive in place. Vue 3 leaves it alone and hands out a proxy, which is not equal to "
        "it.",
    .vue2 = "finds them equal",
    .vue3 = "finds them different",
    .advice = "Compare an id, or `toRaw(value)`; or make the object with `reactive()`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>{{ isAny }}</p></template>
<script>
const ANY = { label: 'Any' }
export default { data: () => ({ size: ANY }), computed: { isAny() { return this.size === ANY } } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>{{ isAny }}</p></template>
<script>
import { reactive } from 'vue'
const ANY = reactive({ label: 'Any' })
export default { data: () => ({ size: ANY }), computed: { isAny() { return this.size === ANY } } }
</script>)vue"},
    .on_reference = check_template,
    .on_definition = check,
};

}  // namespace vtc::rules::proxy_identity
