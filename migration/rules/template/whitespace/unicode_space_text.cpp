#include "migration/audit/facts/blank_gap.h"

namespace vtc::rules::unicode_space_text {

static void check(const Text& text, Context& context) {
  if (text.is_blank || text.parent == nullptr || text.parent->in_pre || !trim(text.content).empty()) return;
  const Element* const next = as_element(text.next);
  if (next != nullptr && next->previous_branch != nullptr) return;
  const bool is_dropped = text.previous == nullptr || text.next == nullptr || !vue2_keeps_blank(text.content, context);
  context.report(text.span, "this text is blank except for non-breaking or wide spaces")
      .fix(is_dropped ? "Remove the text" : "Write a plain space")
      .replace(text.span, is_dropped ? "" : " ");
}

extern constexpr Rule rule{
    .id = "unicode-space-text",
    .severity = Severity::warning,
    .summary = "A text of nothing but non-breaking or wide spaces now renders",
    .explanation =
        "Vue 2 counts every Unicode space as blank, so it drops such a text at either end of an element and makes it a "
        "plain space elsewhere. Vue 3 keeps it. A space written as `&nbsp;` is kept by both. The example holds an "
        "ideographic space, U+3000.",
    .vue2 = "treats the text as blank",
    .vue3 = "renders the characters",
    .advice = "Write the character as a reference, such as `&#x3000;`, or use a margin.",
    .example = {"<h1>\u3000<b>Title</b></h1>", "<h1><b>Title</b></h1>"},
    .on_text = check,
};

}  // namespace vtc::rules::unicode_space_text
