#include "migration/audit/facts/element_state.h"
#include "migration/audit/facts/row_keys.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::unkeyed_template_rows {

static void check(const Element& list, Context& context) {
  if (!list.is_template() || list.loop == nullptr || list.key != nullptr || list.v_slot != nullptr) return;
  const Attribute* row_key = nullptr;
  for (const Node* node : list.children) {
    const Element* const child = as_element(node);
    if (child == nullptr || child->key == nullptr || child->loop != nullptr) continue;
    if (child->branch == nullptr) return;
    const Expression* const key = child->key->expression;
    if (row_key == nullptr && key != nullptr && key->uses(list.loop)) row_key = child->key;
  }
  if (row_key == nullptr) return;
  Draft& draft =
      context
          .report(row_key->span, "the <template v-for> around this key has none: check whether the list is reordered")
          .possible()
          .severity(may_contain_state(*row_key->element) ? Severity::warning : Severity::info);
  if (condition_guards_key(*row_key->element, list.loop)) return;
  move_key_to_row(context, draft.fix("Key the <template>"), *row_key)
      .assuming("the key can be computed for every item, also where its branch does not render")
      .vue3_only();
}

extern constexpr Rule rule{
    .id = "unkeyed-template-rows",
    .severity = Severity::warning,
    .summary = "Keys on the branches inside a <template v-for> no longer identify the rows",
    .explanation =
        "Vue 2 flattens the rows, so the children's keys follow the items. On Vue 3 the rows themselves have no key: "
        "when the list is reordered, its elements are made anew and lose their state.",
    .vue2 = "moves the elements with their items",
    .vue3 = "makes the elements anew",
    .advice = "Give the `<template v-for>` a key that every item has, or loop over a filtered list.",
    .example = {R"(<p><template v-for="row in rows"><input v-if="row.id" :key="row.id"></template></p>)",
                R"(<p><template v-for="row in rows" :key="row.id"><input v-if="row.id"></template></p>)"},
    .on_element = check,
};

}  // namespace vtc::rules::unkeyed_template_rows
