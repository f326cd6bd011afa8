#include <algorithm>
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::bare_template {

static void check(const Element& element, Context& context) {
  if (!element.is_template() || element.in_v_pre || element.branch != nullptr || element.loop != nullptr) return;
  if (element.v_slot != nullptr || element.slot != nullptr || element.slot_scope != nullptr) return;
  const bool has_v_show = element.find(Directive::show) != nullptr;
  Draft& draft = context.report(
      element.start_tag, has_v_show ? "v-show does nothing on a <template>, and Vue 3 never shows this one's content"
                                    : "this <template> has no v-if, v-for or v-slot, so its content is not shown");
  if (element.children.empty()) draft.severity(Severity::info);
  draft.explains_errors_in(element.start_tag);
  if (element.find(Directive::once) != nullptr && !element.children.empty()) {
    add_attribute(context, draft.fix("Give it a condition, so that it stays a fragment"), element, R"(v-if="true")");
    return;
  }
  const bool holds_scoped_slot = std::any_of(element.children.begin(), element.children.end(), [](const Node* node) {
    const Element* const child = as_element(node);
    return child != nullptr && (child->slot_scope != nullptr || (child->is_template() && child->v_slot != nullptr));
  });
  FixDraft& fix = draft.fix("Remove the <template> tags");
  if (holds_scoped_slot) fix.assuming("the scoped slots inside it, which Vue 2 drops, are meant to show");
  unwrap(context, fix, element);
}

extern constexpr Rule rule{
    .id = "bare-template",
    .severity = Severity::error,
    .summary = "A <template> without v-if, v-for or v-slot hides its content",
    .explanation =
        "Vue 3 renders such a tag as a real `<template>` element, whose content a browser does not show. Vue 2 ignores "
        "any other attribute on it but `v-once`, `v-show` included.",
    .vue2 = "renders the content in its place",
    .vue3 = "renders a <template> element, whose content is not shown",
    .advice = "Remove the `<template>` tags, or use a real element.",
    .example = {"<p><template><a>Home</a></template></p>", "<p><a>Home</a></p>"},
    .on_element = check,
};

}  // namespace vtc::rules::bare_template
