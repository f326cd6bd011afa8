#include "migration/audit/facts/slot_content.h"

namespace vtc::rules::scoped_slot_in_slots {

static void check(const Element& element, Context& context) {
  for (const SlotContent& content : slot_contents(element, context)) {
    if (!content.is_scoped() || !content.is_tested_by_child() || !content.use->read_from_scoped_slots.empty()) continue;
    context
        .report(content.holder->v_slot->span,
                "this test of `$slots` now also sees the scoped slot `{}` that callers pass", {content.name})
        .caused_by(content.child_file, content.use->read_from_slots);
  }
}

extern constexpr Rule rule{
    .id = "scoped-slot-in-slots",
    .severity = Severity::warning,
    .summary = "`$slots` now holds scoped slots too",
    .explanation =
        "On Vue 2 a slot that takes props is only in `$scopedSlots`. A child that tests `$slots` for it starts to "
        "render what it used to leave out.",
    .vue2 = "leaves a scoped slot out of `$slots`",
    .vue3 = "has it in `$slots`",
    .example = {R"(<Notice v-slot="props">Saved</Notice>)", "<Notice></Notice>"},
    .on_element = check,
};

}  // namespace vtc::rules::scoped_slot_in_slots
