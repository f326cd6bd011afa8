#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/held_objects.h"

namespace vtc::rules::change_past_proxy {

// The first place in the code where a member of `this` is changed, in a nested function if `is_later`; or else null.
static const js::Node* change_of_this(const Value& code, bool is_later) {
  const js::Scopes& scopes = code.module->scopes();
  for (const js::Node* node : scopes.nodes_in(code.node)) {
    if (node->kind == js::Kind::member && js::is(start_of_path(node), js::Kind::this_expression) &&
        is_changed(node, scopes) && (!is_later || js::is(scopes.function_around(node), js::Kind::arrow)))
      return node;
  }
  return nullptr;
}

// The object that an assignment, `push`, `Vue.set`, `Object.assign` or a method of its class changes; or else null.
static const js::Node* changed_by(const Value& code, const Context& context) {
  const js::Scopes& scopes = code.module->scopes();
  const auto* const call = js::as<js::Call>(code.node);
  if (call == nullptr) return is_changed(code.node, scopes) ? js::owner_of(code.node) : nullptr;
  const std::string_view method = js::member_name(call->callee);
  if ((has_arguments(call, 3) && (method == "$set" || method == "set")) ||
      (method == "assign" && !call->arguments.empty()))
    return call->arguments[0];
  const js::Node* const owner = js::owner_of(call->callee);
  if (scopes.declaration_of(owner) == nullptr) return nullptr;
  const Value type = own_class_of(context.evaluator().evaluate(code.at(owner)), context);
  for (const js::Node* member : type.node != nullptr ? js::as<js::Class>(type.node)->members : js::Nodes()) {
    const auto* const property = js::as<js::Property>(member);
    if (property != nullptr && js::key_of(*property) == method && change_of_this(type.at(member), false) != nullptr)
      return owner;
  }
  return nullptr;
}

// The literals that some modules' functions change without going through an instance, with the last such change.
class RawChanges {
 public:
  explicit RawChanges(const Context& context) : context_(context) {}

  Value find(const Value& literal) {
    read(context_.module());
    read(*literal.module);
    const auto found = changes_.find(literal.node);
    return found != changes_.end() ? found->second : Value{};
  }

 private:
  void read(const project::Module& module) {
    if (!modules_.insert(&module).second) return;
    const js::Scopes& scopes = module.scopes();
    for (const js::Node* node : scopes.nodes()) {
      if (node->kind != js::Kind::member && node->kind != js::Kind::call) continue;
      const js::Node* const changed = changed_by(Value::of(module, node), context_);
      if (changed != nullptr && scopes.function_around(node) != nullptr) note(Value::of(module, changed), node);
    }
  }

  // Every literal along the path is changed, in depth if not itself.
  void note(const Value& path, const js::Node* change) {
    const js::Scopes& scopes = path.module->scopes();
    project::Evaluator& evaluator = context_.evaluator();
    const js::Node* node = start_of_path(path.node);
    const bool is_this = node->kind == js::Kind::this_expression;
    if (is_this && path.module == &context_.module() && context_.script().instance(node)) return;
    Value value = evaluator.evaluate(path.at(is_this ? scopes.parent(scopes.user(scopes.this_owner(node))) : node));
    while (value.kind != Value::Kind::unknown) {
      if (value.node != nullptr) changes_[value.node] = path.at(change);
      if (node == js::without_casts(path.node) || (node = access_on(node, scopes)) == nullptr) return;
      value = evaluator.evaluate(evaluator.member(value, js::member_name(node)));
    }
  }

  const Context& context_;
  std::unordered_set<const project::Module*> modules_;
  std::unordered_map<const js::Node*, Value> changes_;
};

// What a function does to its own object before it returns is there when the page is next rendered.
static bool comes_later(const Value& change, const HeldObject& held, const js::Scopes& scopes) {
  const js::Function* const maker = held.literal.module->scopes().function_around(held.literal.node);
  if (maker == nullptr) return true;
  for (const js::Function* function = scopes.function_around(change.node); function != nullptr && function != maker;
       function = scopes.function_around(function)) {
    const js::Call* const call = call_given(function, scopes);
    const std::string_view method = call != nullptr ? js::member_name(call->callee) : "";
    const bool runs_at_once = method == "forEach" || method == "map" || method == "filter" || method == "reduce" ||
                              method == "some" || method == "every" || method == "each";
    if (function->span.contains(held.mention->span)) break;
    // A callback of the component's own method that comes before the object is stored is there to fill it.
    const bool fills_it = call != nullptr && js::is(js::owner_of(call->callee), js::Kind::this_expression) &&
                          !method.starts_with('$') && call->span.end < held.mention->span.begin;
    if (!(runs_at_once || fills_it) || function->is_async) return true;
  }
  const Span between{held.mention->span.end, std::max(held.mention->span.end, change.node->span.end)};
  return contains(between.in(change.module->source), "await ");
}

// An arrow function that a constructor or a field makes keeps the `this` from before there was a proxy.
static void check_own_changes(const js::Node* value, Context& context) {
  const Value type = own_class_of(context.script().at(value), context);
  for (const js::Node* node : type.node != nullptr ? js::as<js::Class>(type.node)->members : js::Nodes()) {
    const auto* const member = js::as<js::Property>(node);
    if (member == nullptr || (member->role != js::PropertyRole::value && js::key_of(*member) != "constructor"))
      continue;
    const js::Node* const change = change_of_this(type.at(member), true);
    if (change == nullptr) continue;
    context
        .report(value->span,
                "this object is put into `data`, but changes itself in a function that its constructor makes")
        .related(type.module->path, change->span)
        .possible()
        .advice("Move that code into a method, and call it through the instance's data.");
    return;
  }
}

static void check(const Definition& definition, Context& context) {
  if (context.is_on_vue3()) return;
  RawChanges changes(context);
  for (const HeldObject& held : held_objects(definition, context)) {
    check_own_changes(held.mention, context);
    const Value change = held.literal.node != nullptr ? changes.find(held.literal) : Value{};
    if (change.node == nullptr || !comes_later(change, held, context.script().scopes())) continue;
    const Span opener{held.literal.node->span.begin, held.literal.node->span.begin + 1};
    Draft& draft =
        context.report(held.mention->span, "this object is put into `data`, but is changed under its own name")
            .caused_by(held.literal.module->path, opener)
            .related(change.module->path, change.node->span)
            .certain_if(definition.is_certain);
    make_reactive(held.literal, draft, context);
  }
}

extern constexpr Rule rule{
    .id = "change-past-proxy",
    .severity = Severity::warning,
    .summary = "An object in `data` is changed without going through the instance",
    .explanation =
        "Vue 2 makes the object itself reactive, so a shared store or a row that a callback finishes can be changed "
        "under any name. Vue 3 sees only the changes that are made through its proxy.",
    .vue2 = "updates the page",
    .vue3 = "leaves the page as it was",
    .advice = "Make the object with `reactive()`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>{{ cart.count }}</p></template>
<script>
const cart = { count: 0 }
export default { data: () => ({ cart }), mounted() { cart.count++ } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>{{ cart.count }}</p></template>
<script>
import { reactive } from 'vue'
const cart = reactive({ count: 0 })
export default { data: () => ({ cart }), mounted() { cart.count++ } }
</script>)vue"},
    .on_definition = check,
};

}  // namespace vtc::rules::change_past_proxy
