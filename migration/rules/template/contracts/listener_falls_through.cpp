#include "common/html/events.h"
#include "migration/audit/facts/fallthrough.h"
#include "migration/audit/facts/links.h"

namespace vtc::rules::listener_falls_through {

// A library's Vue 3 release declares its events, so this is nearly always harmless.
static void report_unseen_child(const Attribute& listener, const Child& child, Context& context) {
  // One with modifiers is written for the DOM's event, and a link has no events of its own.
  if (!html::is_dom_event(listener.event()) || !listener.modifiers.empty() || is_router_link(*listener.element)) return;
  context
      .report(listener.span, "check that <{}> declares the events named like DOM events, such as `{}`",
              {child.tag, listener.event()})
      .severity(Severity::info)
      .possible()
      .grouped_by(child.group);
}

// To code that was not followed, which is what `$listeners` turns into.
static bool passes_listeners_on(const project::Component& component, const Fallthrough& way) {
  return component.may_read_listeners_in_attrs ||
         (way.end == Fallthrough::End::elsewhere && way.last->markup.attrs_tag.empty());
}

// After the switch, any other listener was `.native`, or is written for Vue 3.
static bool may_be_stray(const project::Component& component, const Context& context) {
  const auto& recorded = context.app().layout().stray_listeners;
  return !recorded || recorded->contains(component.file);
}

// There is no fix: a listener that has just lost its `.native` looks the same, and is meant to fall through.
static void check(const Attribute& listener, Context& context) {
  const std::string_view name = listener.event();
  if (name.empty() || listener.modifier("native") != nullptr) return;
  const std::optional<Child> child = child_of(*listener.element, context);
  if (!child) return;
  if (child->component == nullptr) return report_unseen_child(listener, *child, context);
  const project::Component& component = *child->component;
  if (component.is_functional || component.reads_listeners || emitted_event(component, name)) return;
  if (!may_be_stray(component, context)) return;

  const Fallthrough way = follow_listener(*child, name, context);
  const Likelihood heard = way.emitter != nullptr ? Likelihood::certain : way.dom_event;
  if (heard == Likelihood::unlikely) return;
  const bool is_certain = way.is_certain && !component.emits_unknown_events && heard == Likelihood::certain;
  const std::string_view source = way.emitter != nullptr ? "the component at its root" : "the DOM";
  context
      .report(listener.span,
              is_certain ? "the component never emits `{}`, but its listeners now hear that from {}"
                         : "the component does not declare `{}`: check whether its listeners now hear that from {}",
              {name, source})
      .severity(context.is_on_vue3() || passes_listeners_on(component, way) ? Severity::info : Severity::warning)
      .certain_if(is_certain)
      .caused_by(component.file, component.definition);
}

extern constexpr Rule rule{
    .id = "listener-falls-through",
    .severity = Severity::warning,
    .summary = "A listener on a component now hears the events of its root",
    .explanation =
        "On Vue 2 a listener on a component hears only what the component emits. Vue 3 puts one for an undeclared "
        "event on the component's root, so a handler that never ran starts to. Remove it, or list the event in the "
        "component's `emits`.",
    .vue2 = "runs the handler only if the component emits the event",
    .vue3 = "also runs it for the event at the component's root",
    .advice = "Remove the listener if it was never meant to run, or list the event in the component's `emits`.",
    .example = {R"vue(<!-- App.vue -->
<template><InfoCard @click="log('opened')" /></template>
<script>
import InfoCard from './InfoCard.vue'
export default { components: { InfoCard }, methods: { log } }
</script>
<!-- InfoCard.vue -->
<template><p>Details</p></template>
<script>export default {}</script>)vue",
                R"vue(<!-- App.vue -->
<template><InfoCard /></template>
<script>
import InfoCard from './InfoCard.vue'
export default { components: { InfoCard }, methods: { log } }
</script>
<!-- InfoCard.vue -->
<template><p>Details</p></template>
<script>export default {}</script>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::listener_falls_through
