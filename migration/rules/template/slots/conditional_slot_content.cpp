#include <algorithm>

#include "migration/audit/facts/slot_content.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/conditions.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::conditional_slot_content {

static bool may_render_nothing(const Node* node) {
  const Element* const element = as_element(node);
  if (element == nullptr) return false;
  if (element->branch != nullptr) return element->last_branch().branch->expression != nullptr;
  return element->loop != nullptr || (element->is_slot_outlet() && element->children.empty());
}

static bool may_be_absent(const SlotContent& content) {
  if (content.nodes.empty() || content.is_scoped() ||
      !std::all_of(content.nodes.begin(), content.nodes.end(), may_render_nothing))
    return false;
  if (content.holder->v_slot == nullptr) return true;
  // With v-slot, Vue 2 overlooks one empty node and no more.
  return content.holder->branch == nullptr && &as_element(content.nodes.front())->last_branch() == content.nodes.back();
}

static void fix_content(const SlotContent& content, Draft& draft, const Context& context) {
  if (!content.is_all_conditional() || content.component->v_slot != nullptr) return;
  const Element& first = *as_element(content.nodes.front());
  const bool is_loose = content.holder == content.component;
  const auto contents = std::count_if(content.holder->children.begin(), content.holder->children.end(), is_content);
  if (content.nodes.size() > 1 && static_cast<std::size_t>(contents) != content.nodes.size()) return;

  FixDraft& fix = draft.fix("Put the condition on the slot");
  if (content.nodes.size() == 1 && first.is_template() && is_loose) {
    add_attribute(context, fix, first, "#default");
    return;
  }
  std::string_view condition;
  if (content.nodes.size() == 1 && !first.is_template()) {
    condition = take_attribute(context, fix, first.branch);
  } else {
    Buffer any(context.arena());
    for (const Node* node : content.nodes)
      any << (any.empty() ? "" : " || ") << as_operand(context, *as_element(node)->branch->expression);
    condition = v_if_text(context, any.view());
  }
  if (is_loose) {
    wrap(context, fix, first, *as_element(content.nodes.back()), context.format("<template{} #default>", {condition}),
         "</template>");
  } else {
    fix.insert(content.holder->tag_span().end, condition);
  }
}

static void check(const Element& element, Context& context) {
  for (const SlotContent& content : slot_contents(element, context)) {
    if ((content.is_child_known && !content.is_tested_by_child()) || !may_be_absent(content)) continue;
    const Span span = as_element(content.nodes.front())->start_tag;
    if (!content.is_child_known) {
      context
          .report(span, "the slot `{}` may render nothing: check whether <{}> tests `$slots`",
                  {content.name, element.tag})
          .severity(Severity::info)
          .possible()
          .grouped_by(hyphenate(context.arena(), element.tag));
      continue;
    }
    Draft& draft = context.report(
        span, "the slot `{}` is now there even when this renders nothing: check what <{}> does when it reads `$slots`",
        {content.name, element.tag});
    draft.related(content.child_file, content.use->read_from_slots)
        .certain_if(content.is_all_conditional() && content.child_has_template);
    fix_content(content, draft, context);
  }
}

extern constexpr Rule rule{
    .id = "conditional-slot-content",
    .severity = Severity::warning,
    .summary = "A slot counts as filled although its content renders nothing",
    .explanation =
        "Vue 2 leaves a slot out of `$slots` when every v-if in it is false or its list is empty. On Vue 3 the slot is "
        "a function and always there, so a child that tests `$slots` renders its frame around nothing. Put the "
        "condition on the slot's `<template>`.",
    .vue2 = "leaves the slot out of `$slots`",
    .vue3 = "has the slot in `$slots`",
    .example = {R"(<Notice><b v-if="off">Saved</b></Notice>)",
                R"(<Notice><template v-if="off" #default><b>Saved</b></template></Notice>)"},
    .on_element = check,
};

}  // namespace vtc::rules::conditional_slot_content
