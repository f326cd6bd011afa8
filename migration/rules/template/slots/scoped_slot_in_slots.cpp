#include "migration/audit/facts/slot_reception.h"
#include "migration/audit/rewriting/slots/slot_name.h"

namespace vtc::rules::scoped_slot_in_slots {

static void check_slot(const Element& component, std::string_view name, const Attribute& scope, Context& context) {
  if (name.starts_with('[') || !component.is_component()) return;
  const Reception reception = reception_of(component, name, context);
  if (!reception.own_test.exists() || reception.function_test.exists()) return;
  context.report(scope.span, "this test of `$slots` now also sees the scoped slot `{}` that callers pass", {name})
      .caused_by(reception.own_test.file, reception.own_test.span);
}

static void check(const Element& element, Context& context) {
  const Attribute* const v_slot = element.v_slot;
  const Element* const component = v_slot != nullptr && !element.is_template() ? &element : element.parent;
  if (component == nullptr) return;
  if (v_slot != nullptr && v_slot->parameters != nullptr) {
    check_slot(*component, v_slot->argument.empty() ? "default" : v_slot->argument, *v_slot, context);
  } else if (v_slot == nullptr && takes_scope(element) && !v_slot_argument(element, context).empty()) {
    check_slot(*component, v_slot_argument(element, context), *element.slot_scope, context);
  }
}

extern constexpr Rule rule{
    .id = "scoped-slot-in-slots",
    .severity = Severity::warning,
    .summary = "`$slots` now holds scoped slots too",
    .explanation =
        "On Vue 2 a slot that takes props is only in `$scopedSlots`. A child that tests `$slots` for it starts to "
        "render what it used to leave out.",
    .vue2 = "leaves a scoped slot out of `$slots`",
    .vue3 = "has it in `$slots`",
    .advice = "If scoped content should count, test `'name' in $slots`. If not, remove it from the callers.",
    .example = {R"(<Notice v-slot="props">Saved</Notice>)", "<Notice></Notice>"},
    .on_element = check,
};

}  // namespace vtc::rules::scoped_slot_in_slots
