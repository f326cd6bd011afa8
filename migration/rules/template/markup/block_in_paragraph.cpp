#include "migration/audit/context.h"

namespace vtc::rules::block_in_paragraph {

static void check(const MarkupFault& fault, Context& context) {
  if (fault.kind != MarkupFault::Kind::block_closes_paragraph || fault.paragraph_end.empty()) return;
  const Element& block = *as_element(fault.element->next);
  context.report(block.start_tag, "<{}> ends the paragraph around it only on Vue 2", {block.tag})
      .related(context.file(), fault.span)
      .fix("End the paragraph before the block")
      .insert(block.span.begin, "</p>")
      .insert(fault.paragraph_end.begin, "<p>");
}

extern constexpr Rule rule{
    .id = "block-in-paragraph",
    .severity = Severity::warning,
    .summary = "A block element no longer ends the <p> around it",
    .explanation =
        "Like a browser, Vue 2 ends a paragraph at a block such as `<div>` or `<h2>`, and makes an empty paragraph of "
        "the `</p>` that follows. Vue 3 nests the elements as they are written, so the block takes on the paragraph's "
        "styles and conditions.",
    .vue2 = "ends the paragraph before the block, and adds an empty one",
    .vue3 = "renders the block inside the paragraph",
    .advice = "End the paragraph before the block, or make it a `<div>`.",
    .example = {"<main><p>Steps<hr></p></main>", "<main><p>Steps</p><hr><p></p></main>"},
    .on_markup_fault = check,
};

}  // namespace vtc::rules::block_in_paragraph
