#include "migration/audit/context.h"

namespace vtc::rules::misplaced_v_slot {

static void check(const Element& element, Context& context) {
  if (!element.is_template() || element.v_slot == nullptr ||
      (element.parent != nullptr && element.parent->is_component()))
    return;
  context
      .report(element.v_slot->span, "`{}` fills no slot, because its parent is not a component", {element.v_slot->name})
      .explains_errors_in(element.start_tag);
}

extern constexpr Rule rule{
    .id = "misplaced-v-slot",
    .severity = Severity::error,
    .summary = "A <template v-slot> is not directly inside a component",
    .explanation =
        "Vue 2 complains and drops the content. Vue 3's compiler throws. If the template was meant to be conditional, "
        "put the v-if on it.",
    .vue2 = "drops the content",
    .vue3 = does_not_compile,
    .advice = "Move the template directly into the component, with any v-if around it, or remove it.",
    .example = {R"(<Card><template v-if="on"><template #title>News</template></template></Card>)", "<Card></Card>"},
    .on_element = check,
};

}  // namespace vtc::rules::misplaced_v_slot
