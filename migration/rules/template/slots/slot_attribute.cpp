#include "migration/audit/rewriting/old_slots.h"

namespace vtc::rules::slot_attribute {

static void check(const Element& element, Context& context) {
  if (element.slot != nullptr && slot_receiver(element) == nullptr) {
    context
        .report(element.slot->name_span,
                "`{}` is not directly inside a component: check that a web component is meant to read it",
                {element.slot->name})
        .severity(Severity::info)
        .behaviour("renders an attribute", "renders an attribute")
        .possible();
  }
  for (const OldSlot& old : convert_old_slots(element, context)) {
    const Attribute* const slot = old.element->slot;
    if (slot == nullptr) continue;
    Draft& draft = context.report(slot->name_span, "`{}` no longer picks a slot", {context.text(slot->span)});
    draft.explains_errors_in({old.element->span.begin, old.element->span.begin + 1});
    if (old.fix != nullptr) draft.fix(*old.fix);
    if (!old.advice.empty()) draft.advice(old.advice);
  }
}

extern constexpr Rule rule{
    .id = "slot-attribute",
    .severity = Severity::error,
    .summary = "The slot attribute is gone",
    .explanation =
        "Vue 3 takes `slot` for a plain attribute, so the content lands in the default slot, and that of a "
        "`<template>` is not shown at all. The fix wraps elements in `<template #name>`, and merges those that share a "
        "name. Inside a native element or a web component the attribute means the same on both versions.",
    .vue2 = "passes the content to the named slot",
    .vue3 = "passes it to the default slot",
    .advice = "Put all the content of a slot into one `<template #name>`, directly inside the component.",
    .example = {R"(<Card><h2 slot="title">News</h2></Card>)", "<Card><template #title><h2>News</h2></template></Card>"},
    .on_element = check,
};

}  // namespace vtc::rules::slot_attribute
