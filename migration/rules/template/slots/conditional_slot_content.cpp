#include <algorithm>

#include "migration/audit/facts/slot_content.h"
#include "migration/audit/rewriting/markup.h"
#include "migration/audit/rewriting/slots/hazards.h"
#include "migration/audit/rewriting/slots/presence.h"

namespace vtc::rules::conditional_slot_content {

// Empty for loose content, whose holder is the component.
static const Attribute* slot_branch(const SlotContent& content) {
  return content.holder != content.component ? content.holder->branch : nullptr;
}

static bool may_be_absent(const SlotContent& content, const Presence& presence, const Context& context) {
  if (content.nodes.empty() || content.is_scoped() || presence.follows_from(slot_branch(content), context))
    return false;
  // With v-slot, Vue 2 overlooks one empty node and no more.
  return content.is_loose() || presence.is_one_node;
}

static bool stand_together(const List<const Node*>& nodes) {
  const Node* const* expected = nodes.begin();
  for (const Node* node = nodes.front(); node != nodes.back(); node = node->next) {
    if (is_content(node) && node != *expected++) return false;
  }
  return true;
}

static void guard_loose_content(const SlotContent& content, const Presence& presence, Draft& draft,
                                const Context& context) {
  const Element& first = *as_element(content.nodes.front());
  const Element& last = *as_element(content.nodes.back());
  if (first.previous_branch != nullptr || last.next_branch != nullptr || !stand_together(content.nodes)) return;
  FixDraft& fix = draft.fix("Put the condition on the slot");
  if (content.reception.reading.needs_nodes)
    fix.assuming(context.format("<{}> can do without the slot on Vue 3, as it did on Vue 2", {content.component->tag}));
  const bool is_ready = &first == &last && first.is_template() && first.loop == nullptr && first.has_v_if() &&
                        first.find(Directive::once) == nullptr &&
                        presence_inside(first, context).follows_from(first.branch, context);
  if (is_ready) {
    add_attribute(context, fix, first, "#default");
  } else {
    const std::string_view guard = guarded_branch(nullptr, presence, fix, context);
    wrap(context, fix, first, last, context.format("<template{} #default>", {guard}), "</template>");
  }
  weigh_on_vue2(*content.component, *content.component, {first.span.begin, last.span.end}, content.reception, fix,
                context);
}

static void guard_template(const SlotContent& content, const Presence& presence, Draft& draft, const Context& context) {
  const Element& holder = *content.holder;
  if (&holder == content.component || holder.next_branch != nullptr || holder.loop != nullptr) return;
  FixDraft& fix = draft.fix("Put the condition on the slot");
  const std::string_view guard = guarded_branch(holder.branch, presence, fix, context).substr(1);
  if (holder.branch != nullptr) {
    fix.replace(holder.branch->span, guard);
  } else {
    add_attribute(context, fix, holder, guard);
  }
  if (content.reception.reading.is_in_computed) {
    fix.assuming(
        context.format("<{}> need not compute its test again when the condition changes", {content.component->tag}));
  }
}

static bool holds_old_slot(const Node* node) {
  const Element* const element = as_element(node);
  return element != nullptr &&
         (element->picks_slot() ||
          (element->is_template() && std::any_of(element->children.begin(), element->children.end(), holds_old_slot)));
}

static void check_content(const SlotContent& content, Context& context) {
  const project::Location test = content.test_of_content();
  if (content.reception.has_source() && !test.exists()) return;
  // Their conversion comes first, and takes what fills other slots out of the default one.
  if (std::any_of(content.nodes.begin(), content.nodes.end(), holds_old_slot)) return;
  const Presence presence = presence_of(content.nodes, context);
  if (!may_be_absent(content, presence, context)) return;

  const Element& element = *content.component;
  const Span span = as_element(content.nodes.front())->start_tag;
  if (!test.exists()) {
    context
        .report(span, "the slot `{}` may render nothing: check whether <{}> tests `$slots`",
                {content.name, element.tag})
        .severity(Severity::info)
        .possible()
        .grouped_by(hyphenate(context.arena(), element.tag));
    return;
  }
  Draft& draft = context.report(
      span, "the slot `{}` is now there even when this renders nothing: check what <{}> does when it reads `$slots`",
      {content.name, element.tag});
  draft.related(test.file, test.span).certain_if(content.is_all_conditional() && content.reception.has_template);
  const bool is_last_branch = content.holder->previous_branch != nullptr && !content.is_loose();
  if (presence.is_conditional() && (!content.may_have_rival || is_last_branch))
    (content.is_loose() ? guard_loose_content : guard_template)(content, presence, draft, context);
}

static void check(const Element& element, Context& context) {
  for (const SlotContent& content : slot_contents(element, context)) check_content(content, context);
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
    .advice = "Say on the slot's template when its content renders, as in `<template v-if=\"rows.length\" #default>`.",
    .example = {R"(<Notice><b v-if="off">Saved</b></Notice>)",
                R"(<Notice><template v-if="off" #default><b>Saved</b></template></Notice>)"},
    .on_element = check,
};

}  // namespace vtc::rules::conditional_slot_content
