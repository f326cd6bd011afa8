#include "analysis/project/slot_reader.h"
#include "migration/audit/facts/collapsed_text.h"
#include "migration/audit/facts/slot_reception.h"

namespace vtc::rules::slot_text_in_pre {

// That of the nearest component around the text whose outlet for it shows whitespace.
static std::optional<Reception> showing_reception(const Text& text, const Context& context) {
  constexpr int farthest = 8;
  std::string_view slot = "default";
  const Element* around = text.parent;
  for (int distance = 0; around != nullptr && distance < farthest; around = around->parent, ++distance) {
    if (around->is_component()) {
      const Reception reception = reception_of(*around, slot, context);
      if (reception.whitespace_outlet.exists()) return reception;
      slot = "default";
    }
    if (around->picks_slot()) slot = project::picked_slot(*around);
  }
  return std::nullopt;
}

static void check(const Text& text, Context& context) {
  if (text.is_blank || text.parent == nullptr || text.parent->in_pre || text.parent->in_v_pre) return;
  const List<Span> runs = collapsed_runs(text, context);
  const std::optional<Reception> reception = runs.empty() ? std::nullopt : showing_reception(text, context);
  if (!reception || context.vue2_condenses_whitespace()) return;
  Draft& draft =
      context.report(text.span, "the slot that this text fills shows its whitespace, but that is collapsed first")
          .severity(has_inner_run(runs, text) ? Severity::warning : Severity::info)
          .certain_if(reception->is_outlet_in_pre && reception->source == Reception::Source::seen)
          .related(reception->whitespace_outlet.file, reception->whitespace_outlet.span);
  spell_out_runs(runs, draft.fix("Write the whitespace as strings"), context);
}

extern constexpr Rule rule{
    .id = "slot-text-in-pre",
    .severity = Severity::warning,
    .summary = "Slot text that a child shows in a <pre> loses its whitespace",
    .explanation =
        "Vue 3 collapses whitespace while it compiles the parent, where it cannot see that the child puts the slot "
        "into a <pre>, or under `white-space: pre` and the like. Line breaks and indents in code samples are lost.",
    .vue2 = "keeps the line breaks and spaces",
    .vue3 = "collapses them to one space",
    .advice = "Pass the text as a string: in an interpolation, or as a prop.",
    .example = {R"vue(<!-- App.vue -->
<template><Listing>plough()
sow()</Listing></template>
<script>
import Listing from './Listing.vue'
export default { components: { Listing } }
</script>
<!-- Listing.vue -->
<template><pre><slot /></pre></template>)vue",
                R"vue(<!-- App.vue -->
<template><Listing>plough(){{ "\n" }}sow()</Listing></template>
<script>
import Listing from './Listing.vue'
export default { components: { Listing } }
</script>
<!-- Listing.vue -->
<template><pre><slot /></pre></template>)vue"},
    .on_text = check,
};

}  // namespace vtc::rules::slot_text_in_pre
