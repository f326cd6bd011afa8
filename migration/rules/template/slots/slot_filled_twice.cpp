#include <algorithm>

#include "migration/audit/facts/slot_content.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::slot_filled_twice {

static bool may_fill_other_slot(const Node* node) {
  const Element* const element = as_element(node);
  return element != nullptr && (element->slot != nullptr ||
                                (element->is_template() &&
                                 std::any_of(element->children.begin(), element->children.end(), may_fill_other_slot)));
}

// Beside a scoped default slot, Vue 2 still has the loose content in `$slots.default`.
static std::string_view assumption_of(const SlotContent& loose, const Element& winner, const Context& context) {
  const Reception& child = loose.reception;
  const bool only_has_outlets =
      child.is_all_seen() && !child.test.exists() && !child.tests_any_slot && !child.reading.needs_nodes;
  if (only_has_outlets || (winner.v_slot->parameters == nullptr && !child.reading.needs_nodes)) return {};
  return context.format("<{}> does not read this content from `$slots.default`", {loose.component->tag});
}

static void report_loose_content(const SlotContent& loose, const Element& winner, Context& context) {
  if (loose.nodes.empty() || std::any_of(loose.nodes.begin(), loose.nodes.end(), may_fill_other_slot)) return;
  const Span first = loose.nodes.front()->span;
  FixDraft& fix = context.report(first, "a <template> already fills the default slot, so this content never renders")
                      .explains_errors_in({first.begin, loose.nodes.back()->span.end - 1})
                      .fix("Remove the content")
                      .assuming(assumption_of(loose, winner, context));
  for (const Node* node : loose.nodes) fix.remove(with_its_line(context, node->span));
}

static void check(const Element& element, Context& context) {
  if (element.v_slot != nullptr) return;
  const List<SlotContent> contents = slot_contents(element, context);
  NameMap<const Element*> holders;
  for (const SlotContent& content : contents) {
    const Element* const holder = content.holder;
    if (holder == &element || holder->branch != nullptr || holder->loop != nullptr) continue;
    const Element* const earlier = std::exchange(holders.at(context.arena(), content.name), holder);
    if (earlier == nullptr) continue;
    context.report(holder->v_slot->span, "the slot `{}` is already filled", {content.name})
        .explains_errors_in(holder->v_slot->span)
        .related(context.file(), earlier->v_slot->span)
        .fix("Remove the earlier template")
        .remove(with_its_line(context, earlier->span));
  }
  if (const Element* const* winner = holders.find("default")) report_loose_content(contents.front(), **winner, context);
}

extern constexpr Rule rule{
    .id = "slot-filled-twice",
    .severity = Severity::error,
    .summary = "One slot is given content twice",
    .explanation =
        "Of two templates for one slot Vue 2 renders the last, and a `#default` template wins over loose children. The "
        "fix removes the content that never renders.",
    .vue2 = "renders only one of them",
    .vue3 = does_not_compile,
    .advice = "Keep one `<template>` for the slot, with all the content that should render.",
    .example = {"<Card><template #title>Old</template><template #title>New</template></Card>",
                "<Card><template #title>New</template></Card>"},
    .on_element = check,
};

}  // namespace vtc::rules::slot_filled_twice
