#include "migration/audit/context.h"

namespace vtc::rules::stray_end_tag {

static void check(const MarkupFault& fault, Context& context) {
  const bool makes_element = fault.kind == MarkupFault::Kind::end_tag_makes_element;
  if (!makes_element && fault.kind != MarkupFault::Kind::stray_end_tag) return;
  const std::string_view written = context.text(fault.span);
  Draft& draft = context.report(fault.span, "`{}` closes no open element", {written}).explains_errors_in(fault.span);
  if (!makes_element) {
    draft.fix("Remove the end tag").remove(fault.span);
  } else if (to_lower(written[2]) == 'p') {
    draft.behaviour("renders an empty paragraph", does_not_compile);
    draft.fix("Open the paragraph").insert(fault.span.begin, "<p>");
  } else {
    draft.behaviour("renders a line break", "renders nothing");
    draft.fix("Write `<br>`").replace(fault.span, "<br>");
  }
}

extern constexpr Rule rule{
    .id = "stray-end-tag",
    .severity = Severity::error,
    .summary = "An end tag closes no open element",
    .explanation =
        "Vue 2 passes over such a tag, except that `</p>` makes an empty paragraph and `</br>` a line break. "
        "Vue 3 rejects it, and ignores `</br>`.",
    .vue2 = "ignores the tag",
    .vue3 = does_not_compile,
    .advice = "Remove the end tag, or add the start tag that it belongs to.",
    .example = {"<nav><a>Home</a></li></nav>", "<nav><a>Home</a></nav>"},
    .on_markup_fault = check,
};

}  // namespace vtc::rules::stray_end_tag
