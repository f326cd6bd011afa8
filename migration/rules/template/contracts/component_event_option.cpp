#include "migration/audit/facts/child.h"

namespace vtc::rules::component_event_option {

static void check(const Attribute& listener, Context& context) {
  if (listener.directive != Directive::on || listener.modifier("native") != nullptr) return;
  const Modifier* const capture = listener.modifier("capture");
  const Modifier* const passive = listener.modifier("passive");
  const std::optional<Child> child =
      capture != nullptr || passive != nullptr ? child_of(*listener.element, context) : std::nullopt;
  if (!child) return;

  // A component that only hands its listeners to an element hands the options on with them.
  const bool is_emitted = child->component != nullptr && emitted_event(*child->component, listener.event());
  if (!is_emitted && child->is_fully_known() && !child->component->emits_unknown_events) return;
  const bool is_certain = is_emitted && !child->is_guess;
  const Modifier& first = capture != nullptr ? *capture : *passive;
  FixDraft& fix =
      context
          .report(first.name_span(),
                  is_certain ? "with `.{}` the listener does not hear the `{}` that the component emits"
                             : "with `.{}` the listener hears no emitted `{}`: check whether the component emits it",
                  {first.name, listener.argument})
          .severity(is_certain ? Severity::error : Severity::warning)
          .certain_if(is_certain)
          .fix("Remove the modifier")
          .assuming(is_certain ? "" : "the component emits the event itself");
  if (is_certain && child->component->reads_listeners)
    fix.assuming("no element that gets `$listeners` needs the option");
  for (const Modifier* option : {capture, passive}) {
    if (option != nullptr) fix.remove(option->span);
  }
}

extern constexpr Rule rule{
    .id = "component-event-option",
    .severity = Severity::error,
    .summary = "A listener with .capture or .passive does not hear a component's own events",
    .explanation =
        "These options mean nothing for an emitted event, and Vue 2 ignores them. Vue 3 makes them part of the "
        "listener's name, as in `onPickCapture`, which `$emit` does not look for.",
    .vue2 = "ignores the modifier",
    .vue3 = "never runs the handler",
    .advice = "Remove `.capture` and `.passive` from a listener for an event that the component emits.",
    .example = {R"vue(<!-- App.vue -->
<template><DayCell @pick.passive="log('picked')" /></template>
<script>
import DayCell from './DayCell.vue'
export default { components: { DayCell }, methods: { log } }
</script>
<!-- DayCell.vue -->
<template><button @click="$emit('pick')">7</button></template>)vue",
                R"vue(<!-- App.vue -->
<template><DayCell @pick="log('picked')" /></template>
<script>
import DayCell from './DayCell.vue'
export default { components: { DayCell }, methods: { log } }
</script>
<!-- DayCell.vue -->
<template><button @click="$emit('pick')">7</button></template>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::component_event_option
