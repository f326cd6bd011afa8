#include <algorithm>

#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::router_view_content {

static void check(const Element& view, Context& context) {
  if (!view.is_component() || !view.is_named("router-view") || view.v_slot != nullptr) return;
  if (std::all_of(view.children.begin(), view.children.end(), is_blank_text) ||
      contains(context.text(view.content()), "Component"))
    return;
  FixDraft& fix = context.report(view.start_tag, "the content of <{}> is rendered in place of the page", {view.tag})
                      .fix("Pass the content to the page")
                      .vue3_only();
  add_attribute(context, fix, view, R"(v-slot="{ Component }")");
  wrap_content(context, fix, view, R"(<component :is="Component">)", "</component>");
}

extern constexpr Rule rule{
    .id = "router-view-content",
    .severity = Severity::error,
    .summary = "The content of a <router-view> now replaces the page",
    .explanation =
        "Vue Router 3 passes the content on to the page as its slots. Vue Router 4 renders it in place of the page, "
        "and expects it to render `Component`.",
    .vue2 = "renders the page, with the content as its slots",
    .vue3 = "renders only the content",
    .advice = "Add `v-slot=\"{ Component }\"` to the view, and put the content inside `<component :is=\"Component\">`.",
    .example =
        {"<main><router-view><p>Aside</p></router-view></main>",
         R"(<main><router-view v-slot="{ Component }"><component :is="Component"><p>Aside</p></component></router-view></main>)"},
    .on_element = check,
};

}  // namespace vtc::rules::router_view_content
