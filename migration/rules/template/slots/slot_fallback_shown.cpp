#include <algorithm>

#include "migration/audit/facts/slot_content.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::slot_fallback_shown {

static void check(const Element& element, Context& context) {
  for (const SlotContent& content : slot_contents(element, context)) {
    const Attribute* const v_slot = content.holder->v_slot;
    if (v_slot == nullptr || !content.is_all_conditional() || content.use == nullptr || content.use->fallback.empty())
      continue;
    if (content.holder != &element && content.holder->branch != nullptr) continue;
    if (&as_element(content.nodes.front())->last_branch() == content.nodes.back()) continue;
    context
        .report(
            v_slot->span,
            "when none of these conditions holds, <{}> now shows its fallback for `{}`: check whether that can happen",
            {element.tag, content.name})
        .possible()
        .related(content.child_file, content.use->fallback)
        .fix("Add an empty text")
        .insert(content.nodes.back()->span.end, literal_interpolation(context, ""));
  }
}

extern constexpr Rule rule{
    .id = "slot-fallback-shown",
    .severity = Severity::warning,
    .summary = "A slot's fallback shows when all its v-if are false",
    .explanation =
        "With v-slot, Vue 2 falls back only if the content is one false v-if; with two or more it renders nothing. Vue "
        "3 falls back whenever nothing renders.",
    .vue2 = "renders nothing in the slot",
    .vue3 = "renders the child's fallback content",
    .example = {R"(<Card><template #title><b v-if="off">A</b><b v-if="off">B</b></template></Card>)",
                R"(<Card><template #title><b v-if="off">A</b><b v-if="off">B</b>{{ "" }}</template></Card>)"},
    .on_element = check,
};

}  // namespace vtc::rules::slot_fallback_shown
