#include <algorithm>

#include "migration/audit/facts/slot_content.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::comment_only_slot {

static void check_template(const SlotContent& content, Context& context) {
  const project::Location test = content.test_of_content();
  if (content.is_scoped() || !test.exists()) return;
  const Element& holder = *content.holder;
  Draft& draft = context.report(holder.start_tag, "<{}> tests `$slots` for `{}`, which this empty template now fills",
                                {content.component->tag, content.name});
  draft.related(test.file, test.span);
  const bool stands_alone =
      holder.previous_branch == nullptr && holder.next_branch == nullptr && !content.may_have_rival;
  if (stands_alone && !content.has_comment)
    draft.fix("Remove the template").remove(with_its_line(context, holder.span));
}

static void check_comments(const SlotContent& content, Context& context) {
  const Element& element = *content.component;
  // Beside slot templates, comments make no default slot.
  if (!content.has_comment || std::any_of(element.children.begin(), element.children.end(), is_content)) return;
  if (!content.reception.has_source()) {
    context
        .report(element.content(), "only a comment fills the slot: check whether <{}> tests `$slots.default`",
                {element.tag})
        .severity(Severity::info)
        .possible();
  } else if (const project::Location test = content.test_of_content(); test.exists()) {
    Draft& draft =
        context.report(element.content(), "<{}> tests `$slots.default`, which this comment now fills", {element.tag});
    move_comments_out(context, draft.related(test.file, test.span).fix("Move the comment out"), element);
  }
}

static void check(const Element& element, Context& context) {
  for (const SlotContent& content : slot_contents(element, context)) {
    if (content.nodes.empty()) (content.holder == &element ? check_comments : check_template)(content, context);
  }
}

extern constexpr Rule rule{
    .id = "comment-only-slot",
    .severity = Severity::warning,
    .summary = "A comment alone, or an empty template, now fills a slot",
    .explanation =
        "In development builds the comment is the slot's content, so a child that tests `$slots` takes the slot for "
        "filled. An empty `<template #name>` does that in production builds too.",
    .vue2 = "leaves the slot absent",
    .vue3 = "has the slot in `$slots`",
    .advice = "Remove the empty template, and move the comment out of the component's tag.",
    .example = {"<Notice><!-- to do --></Notice>", "<!-- to do --><Notice></Notice>"},
    .on_element = check,
};

}  // namespace vtc::rules::comment_only_slot
