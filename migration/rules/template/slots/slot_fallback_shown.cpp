#include "migration/audit/facts/slot_content.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/slots/presence.h"

namespace vtc::rules::slot_fallback_shown {

// Vue 2 falls back only if the content gives one empty node or none.
static bool hides_fallback(const SlotContent& content, const Context& context) {
  if (content.is_loose() || content.nodes.empty() || !content.reception.fallback.exists()) return false;
  const Presence presence = presence_of(content.nodes, context);
  const Attribute* const branch = content.holder != content.component ? content.holder->branch : nullptr;
  return presence.is_conditional() && !presence.is_one_node && !presence.follows_from(branch, context);
}

static void check(const Element& element, Context& context) {
  for (const SlotContent& content : slot_contents(element, context)) {
    if (!hides_fallback(content, context)) continue;
    Draft& draft = context
                       .report(content.holder->v_slot->span,
                               "when none of these conditions holds, <{}> now shows its fallback for `{}`: check "
                               "whether that can happen",
                               {element.tag, content.name})
                       .possible()
                       .related(content.reception.fallback.file, content.reception.fallback.span);
    if (content.is_all_conditional())
      draft.fix("Add an empty text").insert(content.nodes.back()->span.end, literal_interpolation(context, ""));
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
    .advice = "To keep the fallback hidden, end the content with something that always renders, such as `{{ '' }}`.",
    .example = {R"(<Card><template #title><b v-if="off">A</b><b v-if="off">B</b></template></Card>)",
                R"(<Card><template #title><b v-if="off">A</b><b v-if="off">B</b>{{ "" }}</template></Card>)"},
    .on_element = check,
};

}  // namespace vtc::rules::slot_fallback_shown
