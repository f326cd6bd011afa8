#include "migration/audit/facts/child.h"

namespace vtc::rules::transition_as_root {

static void check(const Element& element, Context& context) {
  if (element.branch == nullptr) return;
  const std::optional<Child> child = child_of(element, context);
  if (!child || child->component == nullptr || child->component->markup.root_transition.empty()) return;
  if (element.parent != nullptr && element.parent->renders("transition")) return;
  context
      .report(element.branch->span, "this transition no longer runs when a caller's `v-if` toggles the component{}",
              {child->is_guess ? ": check whether one does" : ""})
      .certain_if(!child->is_guess)
      .caused_by(child->component->file, child->component->markup.root_transition);
}

extern constexpr Rule rule{
    .id = "transition-as-root",
    .severity = Severity::warning,
    .summary = "A transition at a component's root does not run when the component is toggled",
    .explanation =
        "On Vue 2, `v-if` on a component runs the <transition> that is its root. On Vue 3 the component comes and "
        "goes at once, and the transition's hooks are not called. Pass the condition as a prop, and put `v-if` inside "
        "the transition.",
    .vue2 = "runs the transition",
    .vue3 = "adds and removes the component at once",
    .advice = "Pass the condition as a prop, and put `v-if` on the element inside the `<transition>`.",
    .example = {R"vue(<!-- App.vue -->
<template><div><SavedNote v-if="shown" /></div></template>
<script>
import SavedNote from './SavedNote.vue'
export default { components: { SavedNote }, data: () => ({ shown: true }) }
</script>
<!-- SavedNote.vue -->
<template><transition :css="false" @leave="log('left')"><p>Saved</p></transition></template>
<script>export default { methods: { log } }</script>)vue",
                R"vue(<!-- App.vue -->
<template><div><SavedNote :shown="shown" /></div></template>
<script>
import SavedNote from './SavedNote.vue'
export default { components: { SavedNote }, data: () => ({ shown: true }) }
</script>
<!-- SavedNote.vue -->
<template><transition :css="false" @leave="log('left')"><p v-if="shown">Saved</p></transition></template>
<script>export default { props: ['shown'], methods: { log } }</script>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::transition_as_root
