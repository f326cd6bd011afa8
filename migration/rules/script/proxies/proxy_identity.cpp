#include <unordered_map>

#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/held_objects.h"

namespace vtc::rules::proxy_identity {

struct Comparison {
  const js::Node* left = nullptr;
  const js::Node* right = nullptr;
  bool is_search = false;  // Of `left`, for `right`.
};

// `a === b`, or `list.indexOf(item)`.
static Comparison as_comparison(const js::Node& node) {
  if (const auto* call = js::as<js::Call>(&node)) {
    const std::string_view method = js::member_name(call->callee);
    const bool searches = method == "indexOf" || method == "includes" || method == "lastIndexOf";
    return searches && has_arguments(call, 1) ? Comparison{js::owner_of(call->callee), call->arguments[0], true}
                                              : Comparison{};
  }
  const auto* const binary = node.kind == js::Kind::binary ? js::as<js::Binary>(&node) : nullptr;
  const bool compares =
      binary != nullptr && binary->op >= js::Token::equal && binary->op <= js::Token::strict_not_equal;
  return compares ? Comparison{binary->left, binary->right} : Comparison{};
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
      held_.emplace(object.literal.node != nullptr ? static_cast<const void*>(object.literal.node) : object.variable,
                    &object);
    }
  }

  void check(const js::Node& node) {
    const Comparison comparison = as_comparison(node);
    // An array that is a proxy finds an item under either form.
    if (comparison.left != nullptr && !check_sides(node, comparison.left, comparison.right) && !comparison.is_search)
      check_sides(node, comparison.right, comparison.left);
  }

 private:
  bool check_sides(const js::Node& comparison, const js::Node* raw, const js::Node* other) {
    if (!comes_from_instance(other, context_)) return false;
    const Value literal = named_literal(raw, context_);
    const js::Declaration* const variable = scopes_.declaration_of(js::without_casts(raw));
    const auto held = held_.find(literal.node != nullptr ? static_cast<const void*>(literal.node) : variable);
    if (held == held_.end() || (literal.node == nullptr && !may_be_raw_object(*variable, comparison, *held->second)))
      return false;
    Draft& draft =
        context_.report(comparison.span, "`{}` is compared with the proxy of itself", {context_.text(raw->span)})
            .related(context_.file(), held->second->mention->span)
            .certain_if(literal.node != nullptr && instance_definition(start_of_path(other), context_) != nullptr);
    if (literal.node != nullptr) make_reactive(literal, draft, context_);
    return true;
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
  const std::string_view code = context.text(definition.node->span);
  const bool may_compare =
      contains(code, "==") || contains(code, "!=") || contains(code, "ndexOf") || contains(code, "includes");
  if (!may_compare || context.is_on_vue3()) return;
  const List<HeldObject> held = held_objects(definition, OwnMembers(definition, context), context);
  if (held.empty()) return;
  Checker checker(held, context);
  for (const js::Node* node : context.script().scopes().nodes_in(definition.node)) checker.check(*node);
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
    .on_definition = check,
};

}  // namespace vtc::rules::proxy_identity
