#include "common/js/query.h"
#include "migration/audit/context.h"

namespace vtc::rules::scoped_slots {

static void check(const Reference& reference, Context& context) {
  if (reference.name != "$scopedSlots" || reference.binder != nullptr) return;
  const auto* const call = js::as<js::Call>(reference.grandparent);
  const bool is_called =
      call != nullptr && call->callee == reference.parent && js::member_name(reference.parent) != "hasOwnProperty";
  context.report(reference.span, "`$scopedSlots` is undefined")
      .fix("Use `$slots`")
      .vue3_only()
      .assuming(is_called ? "the code needs nothing of the nodes that Vue 3 changed" : "")
      .replace(reference.span, "$slots");
}

extern constexpr Rule rule{
    .id = "scoped-slots",
    .severity = Severity::error,
    .summary = "`$scopedSlots` is gone",
    .explanation = "On Vue 3 every slot is a function in `$slots`.",
    .vue2 = "holds the slots as functions",
    .vue3 = "is undefined",
    .advice = "Read the slot from `$slots`.",
    .example = {R"(<p v-if="!$scopedSlots.row">No rows</p>)", R"(<p v-if="!$slots.row">No rows</p>)"},
    .on_reference = check,
};

}  // namespace vtc::rules::scoped_slots
