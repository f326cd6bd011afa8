#include "migration/audit/facts/slot_reception.h"
#include "migration/audit/rewriting/old_slots.h"

namespace vtc::rules::slot_scope_attribute {

static Draft& report(const Element& element, Context& context) {
  return context
      .report(element.slot_scope->name_span, "`{}` no longer declares `{}`",
              {element.slot_scope->name, element.slot_scope->value})
      .explains_errors_in({element.span.begin, element.span.begin + 1});
}

static void check(const Element& element, Context& context) {
  const Element* const receiver = element.slot_scope != nullptr ? slot_receiver(element) : nullptr;
  if (element.slot_scope != nullptr && (receiver == nullptr || is_custom_element(*receiver, context))) {
    report(element, context).behaviour("drops the element, which is not inside a component", "renders it");
  }
  for (const OldSlot& old : convert_old_slots(element, context)) {
    if (old.element->slot_scope == nullptr) continue;
    Draft& draft = report(*old.element, context);
    if (old.fix != nullptr) draft.fix(*old.fix);
    if (!old.advice.empty()) draft.advice(old.advice);
  }
}

extern constexpr Rule rule{
    .id = "slot-scope-attribute",
    .severity = Severity::error,
    .summary = "The slot-scope and scope attributes are gone",
    .explanation =
        "Vue 3 takes them for plain attributes, so the names that they declare are undefined. `v-slot` declares them "
        "on both versions.",
    .vue2 = "gives the content the slot's props",
    .vue3 = "leaves the names undefined",
    .advice = "Declare the names with `<template #name=\"props\">`, once a slot and directly inside the component.",
    .example = {R"(<Card><template slot-scope="card">{{ card.width }}</template></Card>)",
                R"(<Card><template #default="card">{{ card.width }}</template></Card>)"},
    .on_element = check,
};

}  // namespace vtc::rules::slot_scope_attribute
