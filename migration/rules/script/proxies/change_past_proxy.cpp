#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/held_objects.h"

namespace vtc::rules::change_past_proxy {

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
      const auto* const call = js::as<js::Call>(node);
      const bool is_set =
          has_arguments(call, 3) && (js::member_name(call->callee) == "$set" || js::member_name(call->callee) == "set");
      const js::Node* const changed =
          is_set                                                       ? call->arguments[0]
          : node->kind == js::Kind::member && is_changed(node, scopes) ? js::owner_of(node)
          : call != nullptr && js::member_name(call->callee) == "assign" && !call->arguments.empty()
              ? call->arguments[0]
              : nullptr;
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
      if (js::as<js::Collection>(value.node) != nullptr) changes_[value.node] = path.at(change);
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
    if (!runs_at_once || function->is_async) return true;
  }
  const Span between{held.mention->span.end, std::max(held.mention->span.end, change.node->span.end)};
  return contains(between.in(change.module->source), "await ");
}

static void check(const Definition& definition, Context& context) {
  if (context.is_on_vue3()) return;
  RawChanges changes(context);
  for (const HeldObject& held : held_objects(definition, OwnMembers(definition, context), context)) {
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
