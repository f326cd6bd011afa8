#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/slot_uses.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::slot_nodes_in_script {

// `x.$slots`, or a variable that holds it.
static bool is_slot_table(const js::Node* node, const js::Scopes& scopes) {
  if (js::member_name(node) == "$slots") return true;
  const js::Declaration* const variable = contains(js::name_of(node), "lots") ? scopes.declaration_of(node) : nullptr;
  if (variable == nullptr) return false;
  const auto* const taken = js::as<js::Property>(scopes.parent(variable->identifier));
  return js::member_name(variable->only_value) == "$slots" || (taken != nullptr && js::key_of(*taken) == "$slots");
}

static Draft& report(Span span, SlotTakenFor taken, Context& context) {
  return context.report(span, "`{}` is a function, not an array", {context.text(span)})
      .certain_if(taken == SlotTakenFor::array || !context.mentions("$scopedSlots"));
}

static FixDraft& call_slot(Draft& draft) {
  return draft.fix("Call the slot").vue3_only().assuming("the code needs nothing of the nodes that Vue 3 changed");
}

static void check_slot(const js::Member& slot, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  if (!is_slot_table(js::without_casts(slot.object), scopes) || scopes.is_written(&slot)) return;
  const SlotTakenFor taken = slot_taken_for(&slot, scopes);
  if (taken < (context.is_on_vue3() ? SlotTakenFor::array : SlotTakenFor::content)) return;
  const js::Member* const use = access_on(&slot, scopes);
  const bool must_exist = (use != nullptr && !use->in_optional_chain) || js::is(scopes.user(&slot), js::Kind::spread);
  call_slot(report(slot.span, taken, context))
      .assuming(js::member_name(use) == "length"
                    ? "no caller fills the slot with v-for, which now gives one node with the items in `children`"
                    : "")
      .insert(slot.span.end, must_exist ? "()" : "?.()");
}

// `const { default: rows } = this.$slots`.
static void check_destructured(const js::Member& table, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto* const declarator = js::as<js::Declarator>(scopes.user(&table));
  for (const js::Node* item : js::items_of(declarator != nullptr ? declarator->target : nullptr)) {
    const auto* const property = js::as<js::Property>(item);
    const js::Node* const target = property != nullptr ? property->value : nullptr;
    const auto* const fallback = js::as<js::Binary>(target);
    const js::Declaration* const variable = scopes.declaration_of(fallback != nullptr ? fallback->left : target);
    for (const js::Node* use : variable != nullptr ? variable->references : List<const js::Node*>()) {
      const SlotTakenFor taken = slot_taken_for(use, scopes);
      if (taken < (context.is_on_vue3() ? SlotTakenFor::array : SlotTakenFor::content)) continue;
      Draft& draft = report(use->span, taken, context);
      if (fallback == nullptr && variable->assignments == 0) call_slot(draft).insert(use->span.end, "?.()");
    }
  }
}

static void check(const js::Member& access, Context& context) {
  if (js::member_name(&access) == "$slots") return check_destructured(access, context);
  check_slot(access, context);
}

extern constexpr Rule rule{
    .id = "slot-nodes-in-script",
    .severity = Severity::error,
    .summary = "A script takes a member of `$slots` for an array",
    .explanation =
        "Each slot is now a function that makes its nodes. Those differ too: they have `type` and `props` in place of "
        "`tag`, `data` and `componentOptions`, a v-for is one fragment, and a v-if that is off is a comment.",
    .vue2 = "is an array of nodes",
    .vue3 = "is a function",
    .advice = "Call the slot to get its nodes, as in `this.$slots.default?.()`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><StepCount><i /><i /></StepCount></template>
<script>
const StepCount = { template: '<p>{{ count() }}</p>', methods: { count() { return this.$slots.default.length } } }
export default { components: { StepCount } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><StepCount><i /><i /></StepCount></template>
<script>
const StepCount = { template: '<p>{{ count() }}</p>', methods: { count() { return this.$slots.default().length } } }
export default { components: { StepCount } }
</script>)vue"},
    .on_member = check,
};

}  // namespace vtc::rules::slot_nodes_in_script
