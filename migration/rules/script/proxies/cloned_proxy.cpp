#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/own_members.h"
#include "migration/audit/rewriting/script_helpers.h"

namespace vtc::rules::cloned_proxy {

static bool clones_argument(const js::Call& call, const js::Scopes& scopes) {
  const std::string_view method = js::member_name(call.callee);
  if (js::name_of(call.callee) == "structuredClone") return scopes.is_global(call.callee);
  return method == "structuredClone" || method == "postMessage" || method == "pushState" || method == "replaceState";
}

static void check_value(const js::Node* value, const js::Call& call, Context& context) {
  const Script& script = context.script();
  const js::Node* const path = context.evaluator().trace(script.at(value)).node;
  const js::Node* const start = start_of_path(path);
  const js::Declaration* const name = script.scopes().declaration_of(start);
  const bool is_store_state = name != nullptr && name->name == "state" && name->kind == js::DeclarationKind::parameter;
  const Definition* const definition = instance_definition(start, context);
  const bool is_clone = contains(context.text(call.callee->span), "structuredClone");
  // What a method is handed comes from the template more often than not.
  const bool is_handed_in = is_clone && name != nullptr && name->kind == js::DeclarationKind::parameter &&
                            script.definition_around(value) != nullptr &&
                            call_given(name->declarer, script.scopes()) == nullptr;
  if ((definition == nullptr || path == start) && !is_store_state && !is_handed_in) return;

  Value first = definition != nullptr ? data_of(definition->options, context) : Value{};
  for (const js::Node* step = start; step != path && step != nullptr && first.node != nullptr;) {
    step = access_on(step, script.scopes());
    first = context.evaluator().evaluate(context.evaluator().member(first, js::member_name(step)));
  }
  const bool is_object = js::as<js::Collection>(first.node) != nullptr;
  if (js::as<js::Literal>(first.node) != nullptr || (!is_object && !is_clone && value != call.arguments[0])) return;
  Draft& draft = context.report(value->span, "`{}` is a proxy, which cannot be cloned", {context.text(value->span)})
                     .certain_if(is_object);
  const auto* const property = js::as<js::Property>(script.scopes().parent(value));
  FixDraft& fix = draft.fix("Clone the object behind the proxy").vue3_only();
  fix.assuming("no proxy was stored inside the object, and nothing has to be computed again when it changes");
  if (property != nullptr && property->shorthand)
    fix.insert(value->span.begin, context.format("{}: ", {js::key_of(*property)}));
  wrap_in_vue_call(script.at(value), "toRaw", fix, context);
}

static void check(const js::Call& call, Context& context) {
  if (call.arguments.empty() || !clones_argument(call, context.script().scopes()) || context.is_on_vue3()) return;
  check_value(call.arguments[0], call, context);
  for (const js::Node* item : js::items_of(call.arguments[0])) {
    const auto* const property = js::as<js::Property>(item);
    const auto* const spread = js::as<js::Wrapper>(item);
    if (item != nullptr)
      check_value(property != nullptr ? property->value : spread != nullptr ? spread->argument : item, call, context);
  }
}

extern constexpr Rule rule{
    .id = "cloned-proxy",
    .severity = Severity::error,
    .summary = "Reactive data is given to `structuredClone` or `postMessage`",
    .explanation =
        "On Vue 3 an object that comes from `data`, a prop or a store is a proxy, which the browser refuses to clone.",
    .vue2 = "copies the object",
    .vue3 = "throws a DataCloneError",
    .advice = "Pass `toRaw(value)`, or copy the value through JSON.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
export default { data: () => ({ form: { age: 3 } }), created() { log(structuredClone(this.form).age) } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
import { toRaw } from 'vue'
export default { data: () => ({ form: { age: 3 } }), created() { log(structuredClone(toRaw(this.form)).age) } }
</script>)vue"},
    .on_call = check,
};

}  // namespace vtc::rules::cloned_proxy
