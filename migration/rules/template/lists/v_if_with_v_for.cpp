#include "common/js/query.h"
#include "common/js/walk.h"
#include "migration/audit/facts/effects.h"
#include "migration/audit/facts/element_state.h"
#include "migration/audit/facts/row_keys.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::v_if_with_v_for {

// Whether it reads no deeper than into a name, and the condition has already read into the item.
static bool suits_every_item(const Element& element) {
  const Expression* const key = element.key->expression;
  if (key == nullptr) return true;
  Arena scratch;
  if (condition_guards_key(element, element.loop) || !is_repeatable(key->value(), scratch)) return false;
  for (js::Walk walk(key->value(), scratch); const js::Node* node = walk.next();) {
    const auto* const member = js::as<js::Member>(node);
    if (member != nullptr && !member->in_optional_chain && js::name_of(member->object).empty()) return false;
  }
  return true;
}

// On the <template>, a key is also computed for the items that the condition leaves out.
static std::string_view take_key(const Element& element, FixDraft& fix, const Context& context) {
  if (element.key == nullptr) return {};
  if (suits_every_item(element)) return take_attribute(context, fix.vue3_only(), element.key);
  const Expression& condition = *element.branch->expression;
  const js::Node* const key = element.key->value_syntax();
  if (key == nullptr || !is_repeatable(condition.value(), context.arena())) {
    if (may_contain_state(element)) fix.assuming("the rows may lose their state when the list is reordered");
    return {};
  }
  fix.vue3_only().remove(*element.key);
  return attribute_text(
      context, " :key",
      context.format("{} ? {} : undefined", {as_operand(context, condition), as_argument(context, *key)}));
}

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
  opening << take_key(element, fix, context);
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
