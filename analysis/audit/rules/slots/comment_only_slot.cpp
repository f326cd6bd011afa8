#include <algorithm>

#include "analysis/audit/facts/slot_content.h"
#include "analysis/audit/rewriting/markup.h"

namespace vtc::audit::rules::comment_only_slot {

static void check(const Element& element, Context& context) {
  for (const SlotContent& content : slot_contents(element, context)) {
    if (!content.nodes.empty() || !content.has_comment || content.holder != &element) continue;
    if (content.is_child_known && !content.is_tested_by_child()) continue;
    // Beside slot templates, comments make no default slot.
    if (std::any_of(element.children.begin(), element.children.end(), is_content)) continue;
    if (!content.is_child_known) {
      context
          .report(element.content(), "only a comment fills the slot: check whether <{}> tests `$slots.default`",
                  {element.tag})
          .severity(Severity::info)
          .possible();
      continue;
    }
    Draft& draft =
        context.report(element.content(), "<{}> tests `$slots.default`, which this comment now fills", {element.tag});
    move_comments_out(
        context, draft.related(content.child_file, content.use->read_from_slots).fix("Move the comment out"), element);
  }
}

extern constexpr Rule rule{
    .id = "comment-only-slot",
    .severity = Severity::warning,
    .summary = "A comment alone now fills a slot",
    .explanation =
        "In development builds the comment is the slot's content, so a child that tests `$slots` takes the slot for "
        "filled. Production builds behave like Vue 2.",
    .vue2 = "leaves the slot absent",
    .vue3 = "has the slot in `$slots`",
    .example = {"<Notice><!-- to do --></Notice>", "<!-- to do --><Notice></Notice>"},
    .on_element = check,
};

}  // namespace vtc::audit::rules::comment_only_slot
