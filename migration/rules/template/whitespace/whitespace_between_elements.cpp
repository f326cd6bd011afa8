#include <algorithm>

#include "analysis/source/template/style_probe.h"
#include "migration/audit/facts/blank_gap.h"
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

// Vue 2 shows it, and Vue 3 does not, which makes up for a space that Vue 3 gains outside the element.
static bool has_space_inside(const Element& element, Side side) {
  if (element.children.empty()) return false;
  const Text* const text = as_text(side == Side::start ? element.children.front() : element.children.back());
  return text != nullptr && !space_beside_interpolation(*text, side).empty();
}

static void report_gap(const Element& element, const BlankGap& gap, bool is_between_words, Context& context) {
  const Element& next = *as_element(gap.beyond);
  Draft& draft =
      context
          .report({element.span.end, next.span.begin},
                  "the space between <{}> and <{}> {}: check that they are laid out inline",
                  {element.tag, next.tag, gap.shows_on_vue2 ? "is lost" : "now renders"})
          .severity(is_between_words && is_unstyled(element) && is_unstyled(next) ? Severity::warning : Severity::info)
          .possible()
          .once_per_file();
  if (gap.shows_on_vue3) {
    draft.behaviour("renders nothing between them, as it is built with `preserveWhitespace: false`",
                    "renders a space between them");
    draft.fix("Remove the space").remove(gap.blanks.front()->span);
    return;
  }
  // An interpolation would fill a slot that may be empty now.
  if (rendered_parent(element)->is_component() && is_optional(element) && is_optional(next)) return;
  draft.fix("Keep the space").vue3_only().insert(gap.blanks.front()->span.begin, literal_interpolation(context, ""));
}

static void check(const Template& model, Context& context) {
  const source::StyleProbe flexible(context.model(), "display", is_flex_or_grid, is_layout_class, context.arena());
  for (const Element* element : model.elements) {
    const BlankGap gap = gap_beside(*element, Side::end, context);
    const Element* const next = as_element(gap.beyond);
    if (gap.shows_on_vue2 == gap.shows_on_vue3 || next == nullptr || next->previous_branch != nullptr) continue;
    const Element* const parent = rendered_parent(*element);
    if (parent == nullptr || element->in_pre || element->picks_slot() || next->picks_slot()) continue;
    if (gap.shows_on_vue3 && (has_space_inside(*element, Side::end) || has_space_inside(*next, Side::start))) continue;
    const Edge edge = std::min(edge_of(*element, Side::end), edge_of(*next, Side::start));
    if (edge < Edge::box || !lays_out_lines(*parent) || flexible.on(*parent) != source::StyleProbe::Evidence::none)
      continue;
    report_gap(*element, gap, edge == Edge::word, context);
  }
}

extern constexpr Rule rule{
    .id = "whitespace-between-elements",
    .severity = Severity::warning,
    .summary = "A space between inline elements is lost or gained",
    .explanation =
        "Vue 3 drops whitespace between two elements if it holds a line break or touches a comment, so words run "
        "together and buttons lose their gap. The fix puts an empty interpolation before the line break, which keeps "
        "both the space and the layout of the source. A Vue 2 build with `whitespace: 'condense'` already drops a line "
        "break. "
        "One with `preserveWhitespace: false` drops a space within a line too, which Vue 3 renders; the fix then "
        "removes it. "
        "Nothing changes in a flex or grid container.",
    .vue2 = "renders a space between them",
    .vue3 = "renders nothing between them",
    .advice = "Put both elements on one line with a space between them, or use a margin or `gap`.",
    .example = {"<p><em>Total</em>\n"
                "<strong>42</strong></p>",
                "<p><em>Total</em>{{ \"\" }}\n"
                "<strong>42</strong></p>"},
    .on_template = check,
};

}  // namespace vtc::rules::whitespace_between_elements
