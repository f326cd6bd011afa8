#include "migration/audit/facts/child.h"

namespace vtc::rules::event_name_case {

static void check(const Attribute& listener, Context& context) {
  const std::string_view name = listener.event();
  const std::string_view other =
      contains(name, '-') ? camelize(context.arena(), name) : hyphenate(context.arena(), name);
  if (other == name || listener.modifier("native") != nullptr) return;
  const std::optional<Child> child = child_of(*listener.element, context);
  const std::optional<project::Event> emitted =
      child && child->component != nullptr ? emitted_event(*child->component, other) : std::nullopt;
  if (!emitted) return;

  const bool emits_both = emitted_event(*child->component, name).has_value();
  if (!emits_both && context.is_on_vue3()) return;
  const bool is_certain =
      emits_both ? !child->is_guess : child->is_fully_known() && !child->component->emits_unknown_events;
  Draft& draft = context
                     .report(listener.span, "listeners for `{}` now hear this `{}`{}",
                             {name, other, is_certain ? "" : ": check whether they did before"})
                     .certain_if(is_certain)
                     .caused_by(emitted->emitted.file, emitted->emitted.span);
  if (emits_both) {
    draft.behaviour("runs the handler for one spelling", "runs it for both");
  } else if (is_certain) {
    draft.fix("Remove the listeners")
        .assuming("the handlers, which never ran on Vue 2, are not meant to run")
        .remove(listener);
  }
}

extern constexpr Rule rule{
    .id = "event-name-case",
    .severity = Severity::warning,
    .summary = "A listener now hears an event in the other spelling",
    .explanation =
        "Vue 2 matches an emitted event by its exact name. Vue 3 takes `row-pick` and `rowPick` for one, so a handler "
        "that never ran starts to, and runs twice for a component that emits both.",
    .vue2 = "never runs the handler",
    .vue3 = "runs the handler",
    .advice = "Emit the event in one spelling only, and remove the listeners that were never meant to run.",
    .example = {R"vue(<!-- App.vue -->
<template><DayCell @day-pick="log('picked')" /></template>
<script>
import DayCell from './DayCell.vue'
export default { components: { DayCell }, methods: { log } }
</script>
<!-- DayCell.vue -->
<template><button @click="$emit('dayPick')">7</button></template>
<script>export default {}</script>)vue",
                R"vue(<!-- App.vue -->
<template><DayCell /></template>
<script>
import DayCell from './DayCell.vue'
export default { components: { DayCell }, methods: { log } }
</script>
<!-- DayCell.vue -->
<template><button @click="$emit('dayPick')">7</button></template>
<script>export default {}</script>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::event_name_case
