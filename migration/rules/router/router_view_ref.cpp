#include "migration/audit/companions/view_slot.h"

namespace vtc::rules::router_view_ref {

static void check(const Attribute& attribute, Context& context) {
  const Element& view = *attribute.element;
  if (!attribute.sets("ref") || !is_plain_view(view) || context.is_on_vue3()) return;
  // The fixes for its wrappers move the `ref` along.
  if (is_transition_like(view.parent) || keeper_of(view) != nullptr) return;
  move_wrappers_into_slot(view, context.report(attribute.span, "this is now the <{}>, not its page", {view.tag}),
                          context);
}

extern constexpr Rule rule{
    .id = "router-view-ref",
    .severity = Severity::error,
    .summary = "A `ref` on <router-view> no longer gives the page",
    .explanation = "On Vue Router 4 the view is a component of its own, so the page's data and methods are not on it.",
    .vue2 = "gives the page",
    .vue3 = "gives the view",
    .advice =
        "Add `v-slot=\"{ Component }\"` to the view, and put the `ref` on a `<component :is=\"Component\">` inside it.",
    .example = {R"(<!-- src/App.vue -->
<template><main><router-view ref="page" /></main></template>)",
                R"(<!-- src/App.vue -->
<template><main><router-view v-slot="{ Component }"><component :is="Component" ref="page" /></router-view></main></template>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::router_view_ref
