#include "common/js/query.h"
#include "migration/audit/rewriting/lines.h"

namespace vtc::rules::slots_forwarded_twice {

// `<template v-for="name in names" :slot="name"><slot :name="name" /></template>`.
static bool forwards_by_name(const Element* piece) {
  if (piece == nullptr || !piece->is_template() || piece->loop == nullptr || piece->branch != nullptr ||
      piece->slot == nullptr || piece->slot->is_static())
    return false;
  const std::string_view name = js::name_of(piece->slot->value_syntax());
  for (const Node* child : piece->children) {
    if (!is_content(child)) continue;
    const Element* const outlet = as_element(child);
    const Attribute* const picked = outlet != nullptr && outlet->is_slot_outlet() ? outlet->find("name") : nullptr;
    return picked != nullptr && is_only_content(*child) && piece->loop->declared_names.contains(name) &&
           js::name_of(picked->value_syntax()) == name;
  }
  return false;
}

static void check(const Element& component, Context& context) {
  if (!component.is_component()) return;
  const Element* plain = nullptr;
  const Element* scoped = nullptr;
  for (const Node* child : component.children) {
    const Element* const piece = as_element(child);
    if (forwards_by_name(piece)) (piece->slot_scope != nullptr ? scoped : plain) = piece;
  }
  if (plain == nullptr || scoped == nullptr) return;
  context.report(plain->loop->span, "the loop over the scoped slots now passes these on too")
      .related(context.file(), scoped->loop->span)
      .fix("Keep the loop that passes the scope on")
      .vue3_only()
      .assuming("the other loop goes over all the slots that this one does")
      .remove(with_its_line(context, plain->span));
}

extern constexpr Rule rule{
    .id = "slots-forwarded-twice",
    .severity = Severity::error,
    .summary = "A wrapper passes its slots on in two loops",
    .explanation =
        "Vue 2 lists plain slots in `$slots` and scoped ones in `$scopedSlots`, so a wrapper has a loop for each. Vue "
        "3 "
        "has one list, and the later loop replaces what the earlier one passed.",
    .vue2 = "passes each slot on, with its scope if it has one",
    .vue3 = "may pass a scoped slot on without its scope",
    .advice = "Keep one loop: `<template v-for=\"(_, name) in $slots\" #[name]=\"scope\">`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><Frame><template #row="{ city }">{{ city }}</template></Frame></template>
<script>
import Frame from './Frame.vue'
export default { components: { Frame } }
</script>
<!-- src/Frame.vue -->
<template>
  <Rows>
    <template v-for="(_, name) in $scopedSlots" :slot="name" slot-scope="scope"><slot :name="name" v-bind="scope" /></template>
    <template v-for="(_, name) in $slots" :slot="name"><slot :name="name" /></template>
  </Rows>
</template>
<script>export default { components: { Rows: { template: '<p><slot name="row" city="Oslo" /></p>' } } }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><Frame><template #row="{ city }">{{ city }}</template></Frame></template>
<script>
import Frame from './Frame.vue'
export default { components: { Frame } }
</script>
<!-- src/Frame.vue -->
<template>
  <Rows>
    <template v-for="(_, name) in $slots" #[name]="scope"><slot :name="name" v-bind="scope" /></template>
  </Rows>
</template>
<script>export default { components: { Rows: { template: '<p><slot name="row" city="Oslo" /></p>' } } }</script>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::slots_forwarded_twice
