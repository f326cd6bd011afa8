#include <algorithm>

#include "migration/audit/facts/inline_layout.h"
#include "migration/audit/facts/styles.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::whitespace_between_elements {

static bool is_flex_or_grid(std::string_view name) { return contains(name, "flex") || contains(name, "grid"); }

static bool is_layout_class(std::string_view name) {
  return name.ends_with("flex") || name.ends_with("grid") || name == "row";
}

static bool is_unstyled(const Element& element) {
  return element.is_native() && element.find("class") == nullptr && element.find("style") == nullptr;
}

static bool is_optional(const Element& element) { return element.branch != nullptr || element.loop != nullptr; }

static const Element* rendered_parent(const Element& element) {
  const Element* parent = element.parent;
  while (parent != nullptr && parent->is_template()) parent = parent->parent;
  return parent;
}

struct Gap {
  const Text* first_blank = nullptr;
  const Element* next = nullptr;  // Null unless Vue 3 drops all the whitespace up to an element.
};

static Gap dropped_gap_after(const Element& element) {
  Gap gap;
  bool is_dropped = false;
  const Node* node = element.next;
  for (; node != nullptr && !is_content(node); node = node->next) {
    const Text* const blank = as_text(node);
    if (gap.first_blank == nullptr) gap.first_blank = blank;
    is_dropped = is_dropped || blank == nullptr || blank->content.find_first_of("\r\n") != std::string_view::npos;
  }
  if (is_dropped && gap.first_blank != nullptr) gap.next = as_element(node);
  return gap;
}

static void check(const Template& model, Context& context) {
  if (context.vue2_condenses_whitespace()) return;
  const StyleProbe flexible(context, "display", is_flex_or_grid, is_layout_class);
  for (const Element* element : model.elements) {
    const Gap gap = dropped_gap_after(*element);
    if (gap.next == nullptr || gap.next->previous_branch != nullptr || element->in_pre) continue;
    if (element->picks_slot() || gap.next->picks_slot()) continue;
    const Edge edge = std::min(edge_of(*element, Side::end), edge_of(*gap.next, Side::start));
    const Element* const parent = rendered_parent(*element);
    if (edge < Edge::box || parent == nullptr || !lays_out_lines(*parent)) continue;
    if (flexible.on(*parent) != StyleProbe::Evidence::none) continue;

    const bool is_plain = edge == Edge::word && is_unstyled(*element) && is_unstyled(*gap.next);
    const Span span{element->span.end, gap.next->span.begin};
    Draft& draft = context
                       .report(span, "the space between <{}> and <{}> is lost: check that they are laid out inline",
                               {element->tag, gap.next->tag})
                       .severity(is_plain ? Severity::warning : Severity::info)
                       .possible()
                       .once_per_file();
    // An interpolation would fill a slot that may be empty now.
    if (parent->is_component() && is_optional(*element) && is_optional(*gap.next)) continue;
    draft.fix("Keep the space").vue3_only().insert(gap.first_blank->span.begin, literal_interpolation(context, ""));
  }
}

extern constexpr Rule rule{
    .id = "whitespace-between-elements",
    .severity = Severity::warning,
    .summary = "A line break between inline elements no longer renders as a space",
    .explanation =
        "Vue 3 drops whitespace between two elements if it holds a line break or touches a comment, so words run "
        "together and buttons lose their gap. Nothing changes in a flex or grid container, or if the Vue 2 build "
        "already had `whitespace: 'condense'`. The fix puts an empty interpolation before the line break, which keeps "
        "both the space and the layout of the source.",
    .vue2 = "renders a space between them",
    .vue3 = "renders nothing between them",
    .example = {"<p><em>Total</em>\n"
                "<strong>42</strong></p>",
                "<p><em>Total</em>{{ \"\" }}\n"
                "<strong>42</strong></p>"},
    .on_template = check,
};

}  // namespace vtc::rules::whitespace_between_elements
