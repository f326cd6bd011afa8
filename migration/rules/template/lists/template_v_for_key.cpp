#include "analysis/source/template/compile_errors.h"
#include "compilers/v3/diagnostics.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::template_v_for_key {

static void check(const CompileError& error, Context& context) {
  if (!error.is(v3::errors::key_inside_template_for) || error.parent == nullptr || error.parent->loop == nullptr)
    return;
  const Element& list = *error.parent;
  bool has_row_key = list.key != nullptr;
  for (const Node* node : list.children) {
    const Element* const child = as_element(node);
    if (child == nullptr || child->key == nullptr || child->branch != nullptr || child->loop != nullptr) continue;
    const Attribute& key = *child->key;
    FixDraft& fix = context.report(key.span, "the key belongs on the <template v-for> around this element")
                        .fix("Key the <template>")
                        .vue3_only()
                        .together_at(list.span.begin);
    const bool moves_up = !has_row_key && key.expression != nullptr && key.expression->uses(list.loop);
    has_row_key = has_row_key || moves_up;
    moves_up ? move_key_to_row(context, fix, key) : fix.remove(key);
  }
}

// Here the loop makes slots, which are told apart by their names.
static void check_slot_template(const Attribute& key, Context& context) {
  const Element* const list = key.element->parent;
  if (&key != key.element->key || list == nullptr || list->v_slot == nullptr || !list->is_template()) return;
  if (key.element->loop != nullptr || key.expression == nullptr || !key.expression->uses(list->loop)) return;
  context.report(key.span, "this key identifies no row, because the <template v-for> around it makes slots")
      .severity(Severity::info)
      .behaviour("keys the element within its slot", "does the same");
}

extern constexpr Rule rule{
    .id = "template-v-for-key",
    .severity = Severity::error,
    .summary = "The key of a <template v-for> is on its children",
    .explanation =
        "Vue 3 keys each turn of the loop as a whole. The fix moves up the first key that depends on the loop's "
        "variables, and drops the others.",
    .vue2 = "keys each child",
    .vue3 = does_not_compile,
    .advice = "Put one key on the `<template v-for>`, and take it off the children.",
    .example = {R"(<dl><template v-for="n in 2"><dt :key="n">{{ n }}</dt><dd :key="-n">text</dd></template></dl>)",
                R"(<dl><template v-for="n in 2" :key="n"><dt>{{ n }}</dt><dd>text</dd></template></dl>)"},
    .on_attribute = check_slot_template,
    .on_compile_error = check,
};

}  // namespace vtc::rules::template_v_for_key
