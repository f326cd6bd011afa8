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

// Pug has no end tags to count, so a block that is closed twice is easy to miss.
static void check_after_block(const Template& model, Context& context) {
  constexpr std::string_view end_tag = "</template>";
  if (model.component == nullptr || !model.component->template_block) return;
  const std::string_view rest = context.document().text().substr(model.component->template_block->content.end);
  const std::string_view next = rest.starts_with(end_tag) ? trim_start(rest.substr(end_tag.size())) : "";
  if (!next.starts_with(end_tag)) return;
  const Span stray = span_of(next.substr(0, end_tag.size()), context.document().text());
  context.report(stray, "`{}` closes no open element", {end_tag})
      .fix("Remove the end tag")
      .remove(make_span(model.component->template_block->content.end + end_tag.size(), stray.end));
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
    .on_template = check_after_block,
    .on_markup_fault = check,
};

}  // namespace vtc::rules::stray_end_tag
