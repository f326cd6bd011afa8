#include "common/js/query.h"
#include "migration/audit/context.h"

namespace vtc::rules::slots_as_array {

static void check(const Reference& reference, Context& context) {
  const auto* const slot = js::as<js::Member>(reference.parent);
  if (reference.name != "$slots" || reference.binder != nullptr || slot == nullptr || slot->object != reference.node)
    return;
  if (js::member_name(slot) == "hasOwnProperty") return;
  const Expression& expression = *reference.expression;
  const auto* const use = js::as<js::Member>(reference.grandparent);
  const bool is_read = use != nullptr && use->object == slot;
  const bool is_looped = expression.syntax == slot && expression.attribute != nullptr &&
                         expression.attribute->directive == Directive::v_for;
  if (!is_read && !is_looped) return;

  const bool may_be_absent = is_looped || use->in_optional_chain;
  context.report(slot->span, "`{}` is a function, not an array", {context.text(slot->span)})
      .fix("Call the slot")
      .vue3_only()
      .assuming("the code needs nothing of the nodes that Vue 3 changed")
      .insert(slot->span.end, may_be_absent ? "?.()" : "()");
}

extern constexpr Rule rule{
    .id = "slots-as-array",
    .severity = Severity::error,
    .summary = "The members of `$slots` are now functions",
    .explanation =
        "Code that counts, indexes or passes on a slot's nodes has to call the slot first. The nodes differ too: they "
        "have `type` and `props` in place of `tag` and `data`, and a v-for is one fragment.",
    .vue2 = "is an array of nodes",
    .vue3 = "is a function",
    .advice = "Call the slot to get its nodes, as in `$slots.default()`.",
    .example = {"<p>{{ $slots.default.length }} items</p>", "<p>{{ $slots.default().length }} items</p>"},
    .on_reference = check,
};

}  // namespace vtc::rules::slots_as_array
