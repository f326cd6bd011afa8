#include "migration/audit/facts/blank_gap.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::whitespace_beside_interpolation {

static void check_side(const Text& text, Side side, Context& context) {
  const bool at_start = side == Side::start;
  const Span space = space_beside_interpolation(text, side);
  if (space.empty() || (at_start ? text.previous : text.next) != nullptr) return;
  const Element& element = *text.parent;
  // A space that only one version has beside the element is another rule's.
  const BlankGap gap = gap_beside(element, side, context);
  if (gap.shows_on_vue2 || gap.shows_on_vue3) return;
  const Node* const neighbour = gap.beyond;
  if (neighbour == nullptr || (at_start ? element.previous_branch : element.next_branch) != nullptr) return;
  // What fills a named slot does not render beside its siblings.
  if (element.picks_slot() || (as_element(neighbour) != nullptr && as_element(neighbour)->picks_slot())) return;
  if (edge_of(element, side) != Edge::word || edge_of(*neighbour, at_start ? Side::end : Side::start) != Edge::word)
    return;

  FixDraft& fix = context
                      .report(space, "this space at the {} of <{}> is lost: check that <{}> is laid out inline",
                              {at_start ? "start" : "end", element.tag, element.tag})
                      .possible()
                      .fix("Keep the space");
  if (context.text(space) == " ") {
    fix.replace(space, literal_interpolation(context, " "));
  } else if (!at_start && contains(context.text(space), '\n') &&
             starts_line(context.source(), text.interpolations.back().span.begin)) {
    // On a line of its own, so that the end tag keeps its line. Vue 2 would keep the space on both sides of it.
    fix.vue3_only().insert(space.begin, context.arena().concat({"\n", indent_at(context.source(), space.begin),
                                                                literal_interpolation(context, "")}));
  } else {
    fix.insert(at_start ? space.begin : space.end, literal_interpolation(context, ""));
  }
}

static void check(const Text& text, Context& context) {
  if (text.parent == nullptr || text.parent->in_pre) return;
  check_side(text, Side::start, context);
  check_side(text, Side::end, context);
}

extern constexpr Rule rule{
    .id = "whitespace-beside-interpolation",
    .severity = Severity::warning,
    .summary = "A space between a tag and an interpolation is lost",
    .explanation =
        "Vue 2 reads the space and the interpolation as one text. For Vue 3 the space is a text of its own, and at "
        "either end of an element it is dropped. That shows when the element touches the text next to it.",
    .vue2 = "keeps the space",
    .vue3 = "drops the space, so the words run together",
    .advice = "Put the space outside the element, write it as `{{ ' ' }}`, or use a margin.",
    .example = {"<p>Hello<b> {{ word }}</b></p>", R"(<p>Hello<b>{{ " " }}{{ word }}</b></p>)"},
    .on_text = check,
};

}  // namespace vtc::rules::whitespace_beside_interpolation
