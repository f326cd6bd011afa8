#include "common/html/events.h"
#include "migration/audit/facts/fallthrough.h"
#include "migration/audit/rewriting/scripts.h"

namespace vtc::rules::undeclared_emit {

static void check(const Attribute& listener, Context& context) {
  const std::string_view name = listener.event();
  if (name.empty() || listener.modifier("native") != nullptr) return;
  const std::optional<Child> child = child_of(*listener.element, context);
  if (!child || child->component == nullptr || child->component->is_functional) return;
  const std::optional<project::Event> event = emitted_event(*child->component, name);
  if (!event || declares_event(*child->component, name, context.arena())) return;

  const Fallthrough way = follow_listener(*child, name, context);
  if (!way.inner_root_emits && (!html::is_dom_event(name) || way.end == Fallthrough::End::dropped)) return;
  const Likelihood twice = way.inner_root_emits ? Likelihood::certain : way.dom_event;
  const bool is_certain = twice == Likelihood::certain && way.is_certain;
  const std::string_view source = way.inner_root_emits ? "the component at its root" : "the DOM";
  Draft& draft =
      context
          .report(listener.span,
                  is_certain ? "`{}` is emitted but not declared, so its listeners also hear it from {}"
                             : "`{}` is emitted but not declared: check whether its listeners also hear it from {}",
                  {name, source})
          .severity(twice == Likelihood::unlikely ? Severity::info : Severity::warning)
          .certain_if(is_certain)
          .caused_by(event->emitted.file, event->emitted.span);
  FixDraft fix(&context.arena(), context.file(), "Declare the component's events in `emits`");
  if (declare_emitted_events(context, fix, *child)) draft.fix(fix);
}

extern constexpr Rule rule{
    .id = "undeclared-emit",
    .severity = Severity::warning,
    .summary = "A listener hears an event twice unless the component declares it",
    .explanation =
        "Vue 3 also puts a listener on the component's root, unless the event is in `emits`. If a DOM event has the "
        "same name, or the root is a component that emits it, the handler runs for both. Vue 2 ignores `emits`, so "
        "it can be added first.",
    .vue2 = "runs the handler for the emitted event only",
    .vue3 = "also runs it for the event at the component's root",
    .advice = "List the event in the component's `emits`.",
    .example = {R"vue(<!-- App.vue -->
<template><SaveButton @click="log('saved')" /></template>
<script>
import SaveButton from './SaveButton.vue'
export default { components: { SaveButton }, methods: { log } }
</script>
<!-- SaveButton.vue -->
<template><button @click="$emit('click')">Save</button></template>)vue",
                R"vue(<!-- App.vue -->
<template><SaveButton @click="log('saved')" /></template>
<script>
import SaveButton from './SaveButton.vue'
export default { components: { SaveButton }, methods: { log } }
</script>
<!-- SaveButton.vue -->
<template><button @click="$emit('click')">Save</button></template>
<script>export default { emits: ['click'] }</script>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::undeclared_emit
