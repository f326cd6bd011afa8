#include "common/html/tags.h"
#include "migration/audit/context.h"

namespace vtc::rules::missing_end_tag {

static bool ends_with_parent(const Element& element) {
  return element.parent != nullptr && element.parent->end_tag == element.end_tag;
}

static bool lacks_end_tag(const Element* element) {
  return element != nullptr && element->end_tag.empty() &&
         (!element->children.empty() || !(element->self_closing || html::vue2::is_void_tag(element->tag)));
}

// The end tags of all the elements that end at one place, innermost first. Each of their fixes holds the same edit.
static std::string_view end_tags_at(const Element* element, Arena& arena) {
  while (!element->children.empty() && lacks_end_tag(as_element(element->children.back()))) {
    element = as_element(element->children.back());
  }
  Buffer out(arena);
  for (;; element = element->parent) {
    out << "</" << element->tag << '>';
    if (!ends_with_parent(*element)) return out.view();
  }
}

static void check(const MarkupFault& fault, Context& context) {
  const bool is_cut_paragraph = fault.kind == MarkupFault::Kind::block_closes_paragraph && fault.paragraph_end.empty();
  if (fault.kind != MarkupFault::Kind::missing_end_tag && !is_cut_paragraph) return;
  const std::uint32_t end = fault.element->end_tag.begin;
  context.report(fault.span, "<{}> has no end tag", {fault.element->tag})
      .explains_errors_in({fault.span.begin, fault.span.begin + 1})
      .fix("Add the end tag")
      .together_at(end)
      .insert(end, end_tags_at(fault.element, context.arena()));
}

extern constexpr Rule rule{
    .id = "missing-end-tag",
    .severity = Severity::error,
    .summary = "An element has no end tag",
    .explanation =
        "Vue 2 closes it at the next sibling of the same kind, as a browser does for `<li>` and `<td>`, or at its "
        "parent's end tag. The fix writes the end tag at that place.",
    .vue2 = "closes the element by itself",
    .vue3 = does_not_compile,
    .advice = "Write the end tag.",
    .example = {"<dl><dd>one<dd>two</dd></dl>", "<dl><dd>one</dd><dd>two</dd></dl>"},
    .on_markup_fault = check,
};

}  // namespace vtc::rules::missing_end_tag
