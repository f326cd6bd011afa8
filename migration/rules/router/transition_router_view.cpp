#include "migration/audit/companions/view_slot.h"

namespace vtc::rules::transition_router_view {

static void check(const Element& view, Context& context) {
  if (!is_plain_view(view) || !is_transition_like(view.parent) || keeper_of(view) != nullptr) return;
  const Element& transition = *view.parent;
  const bool is_known =
      transition.is_named("transition") || transition.tag.starts_with("v-") || transition.tag.starts_with("el-");
  Draft& draft =
      context.report(transition.start_tag, "<{}> belongs inside the slot of the <{}>", {transition.tag, view.tag})
          .certain_if(is_known);
  // Without a mode the pages still animate, since the view hands the transition on to them.
  if (is_known && transition.find("mode") == nullptr) {
    draft.severity(Severity::info).behaviour("runs the transition between pages", "runs it too, with a warning");
  }
  move_wrappers_into_slot(view, draft, context);
}

extern constexpr Rule rule{
    .id = "transition-router-view",
    .severity = Severity::warning,
    .summary = "<transition> around <router-view> loses its `mode`",
    .explanation =
        "On Vue Router 4 the view is a component of its own, which stays while the pages change. The `<transition>` "
        "goes inside the view's slot.",
    .vue2 = "runs the transition between pages",
    .vue3 = "warns, and does not wait for the page that leaves",
    .advice =
        "Write `<router-view v-slot=\"{ Component }\">`, with `<transition><component :is=\"Component\" "
        "/></transition>` inside it.",
    .example = {R"vue(<!-- src/App.vue -->
<template><main><transition mode="out-in" :css="false" @leave="(page, done) => {}"><router-view /></transition></main></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><main><router-view v-slot="{ Component }"><transition mode="out-in" :css="false" @leave="(page, done) => {}"><component :is="Component" /></transition></router-view></main></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::transition_router_view
