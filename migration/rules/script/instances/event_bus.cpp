#include "migration/audit/members/event_bus.h"

#include "migration/audit/facts/instances.h"

namespace vtc::rules::event_bus {

static void check_creation(const js::Call& creation, Context& context) {
  if (creation.kind != js::Kind::new_expression || !is_bus_creation(context.script().at(&creation), context)) return;
  const js::Node* const options = creation.arguments.empty() ? nullptr : creation.arguments.front();
  Draft& draft = context.report({creation.span.begin, creation.callee->span.end},
                                "`new Vue()` can no longer make an event bus or hold shared state");
  members::replace_bus(creation, options, draft.fix("Make an object with the same members"), context);
}

// `Vue.prototype.$bus = this`, or the same with a global.
static void check_shared_instance(const js::Binary& assignment, Context& context) {
  const std::string_view name = js::member_name(assignment.left);
  if (name.empty() || !context.app().habits().event_sources.contains(name)) return;
  const js::Node* const holder = js::owner_of(assignment.left);
  const bool is_shared = js::member_name(holder) == "prototype" || js::member_name(holder) == "globalProperties" ||
                         js::name_of(holder) == "window";
  const js::Node* const value = js::without_casts(assignment.right);
  if (!is_shared || js::as<js::Call>(value) != nullptr) return;
  const Instance instance = context.script().instance(value);
  if (instance.kind != Instance::Kind::own && !is_page_root(value, context)) return;
  Draft& draft = context.report(value->span, "`{}` is used as an event bus, but an instance has no `$on`", {name})
                     .behaviour("shares an instance, which carries events", "shares one without `$on`");
  members::replace_bus(*value, nullptr, draft.fix("Make an object with the event methods"), context);
}

extern constexpr Rule rule{
    .id = "event-bus",
    .severity = Severity::error,
    .summary = "An instance can no longer serve as an event bus",
    .explanation =
        "Vue 3 has no `new Vue()`, and its instances have no `$on`, `$once` or `$off`. The fix makes an object with "
        "those methods from `tiny-emitter`, so the code that uses the bus stays as it is. Its data becomes `reactive`.",
    .vue2 = "makes an instance that carries events",
    .vue3 = "throws",
    .advice = "Use an emitter such as `tiny-emitter` for the events, and `reactive` for the state.",
    .example = {R"vue(<!-- src/bus.js -->
import Vue from 'vue'
export default new Vue()
<!-- src/App.vue -->
<template><p /></template>
<script>
import bus from './bus'
export default { created() { bus.$on('saved', log); bus.$emit('saved', 7) } }
</script>)vue",
                R"vue(<!-- src/bus.js -->
import { TinyEmitter } from 'tiny-emitter'
export default new TinyEmitter()
<!-- src/App.vue -->
<template><p /></template>
<script>
import bus from './bus'
export default { created() { bus.on('saved', log); bus.emit('saved', 7) } }
</script>)vue"},
    .on_call = check_creation,
    .on_assignment = check_shared_instance,
};

}  // namespace vtc::rules::event_bus
