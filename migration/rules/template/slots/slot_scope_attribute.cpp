#include "migration/audit/rewriting/old_slots.h"

namespace vtc::rules::slot_scope_attribute {

static Draft& report(const Element& element, Context& context) {
  return context
      .report(element.slot_scope->name_span, "`{}` no longer declares `{}`",
              {element.slot_scope->name, element.slot_scope->value})
      .explains_errors_in({element.span.begin, element.span.begin + 1});
}

static void check(const Element& element, Context& context) {
  if (element.slot_scope != nullptr && slot_receiver(element) == nullptr) {
    report(element, context).behaviour("drops the element, which is not inside a component", "renders it");
  }
  for (const OldSlot& old : convert_old_slots(element, context)) {
    if (old.element->slot_scope == nullptr) continue;
    Draft& draft = report(*old.element, context);
    if (old.fix != nullptr) draft.fix(*old.fix);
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
    .example = {R"(<Card><template slot-scope="card">{{ card.width }}</template></Card>)",
                R"(<Card><template #default="card">{{ card.width }}</template></Card>)"},
    .on_element = check,
};

}  // namespace vtc::rules::slot_scope_attribute
