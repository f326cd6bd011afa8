#include "migration/audit/facts/row_keys.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::v_if_with_v_for {

static void check(const Element& element, Context& context) {
  if (element.loop == nullptr || !element.has_v_if() || element.branch->expression == nullptr ||
      element.v_slot != nullptr)
    return;
  const bool reads_item = element.branch->expression->uses(element.loop);
  if (!reads_item && element.next_branch == nullptr) return;

  Draft& draft = context.report(element.branch->span,
                                reads_item ? "this condition reads a variable of the v-for beside it"
                                           : "the branches after this v-if are no longer part of the v-for beside it");
  if (!reads_item)
    draft.severity(Severity::warning).behaviour("renders the next branch once for each item", "renders it once");
  if (element.slot_scope != nullptr) return;
  FixDraft& fix = draft.fix("Move v-for to a <template>");
  Buffer opening(context.arena());
  opening << "<template" << take_attribute(context, fix, element.loop);
  // On the <template> the key is also computed for the items that the condition leaves out.
  if (element.key != nullptr && !condition_guards_key(element, element.loop))
    opening << take_attribute(context, fix.vue3_only(), element.key);
  wrap(context, fix, element, element.last_branch(), (opening << '>').view(), "</template>");
}

extern constexpr Rule rule{
    .id = "v-if-with-v-for",
    .severity = Severity::error,
    .summary = "v-if now runs before the v-for on the same element",
    .explanation =
        "The condition can no longer see the loop's variables, and a v-else after it renders once, not once for each "
        "item. Nothing changes for a condition that has neither.",
    .vue2 = "tests the condition for each item",
    .vue3 = "tests the condition once, outside the loop",
    .advice = "Loop over a filtered list, or move `v-for` to a `<template>` around the element.",
    .example = {R"(<p><i v-for="n in 4" v-if="n > 2" :key="n">{{ n }}</i></p>)",
                R"(<p><template v-for="n in 4" :key="n"><i v-if="n > 2">{{ n }}</i></template></p>)"},
    .on_element = check,
};

}  // namespace vtc::rules::v_if_with_v_for
