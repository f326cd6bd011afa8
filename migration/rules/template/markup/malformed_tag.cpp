#include "migration/audit/context.h"

namespace vtc::rules::malformed_tag {

static void check(const MarkupFault& fault, Context& context) {
  if (fault.kind != MarkupFault::Kind::broken_tag) return;
  context.report(fault.span, "Vue 2 cannot read this tag past `{}`: check its quotes", {context.text(fault.span)});
}

extern constexpr Rule rule{
    .id = "malformed-tag",
    .severity = Severity::warning,
    .summary = "A tag that Vue 2 cannot read now counts",
    .explanation =
        "Vue 2 silently drops a start tag whose attributes it cannot read, and renders what is left of it as text. Vue "
        "3 reads the tag, or rejects it. Correct the attribute that follows the marked part.",
    .vue2 = "drops the tag and renders its rest as text",
    .vue3 = "reads the tag, or does not compile",
    .advice = "Put the attribute's value in quotes, and close each quote.",
    .example = {"<p><img src=/logo?v=2></p>", "<p>=2></p>"},
    .on_markup_fault = check,
};

}  // namespace vtc::rules::malformed_tag
