#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::keep_alive_router_view {

static void check(const Element& view, Context& context) {
  if (view.parent == nullptr || !view.is_named("router-view") || !view.parent->is_named("keep-alive")) return;
  Draft& draft =
      context.report(view.parent->start_tag, "this keeps the <{}> alive, but no longer its pages", {view.tag});
  if (!is_only_content(view) || view.v_slot != nullptr || view.loop != nullptr) return;
  const Element* outer = view.parent;
  if (outer->parent != nullptr && outer->parent->is_named("transition") && is_only_content(*outer))
    outer = outer->parent;

  FixDraft& fix = draft.fix("Move it into the view's slot").vue3_only();
  Buffer opening(context.arena());
  opening << '<' << view.tag;
  for (const Attribute* moved : {outer->branch, outer->slot, view.find("name")})
    opening << take_attribute(context, fix, moved);
  opening << R"( v-slot="{ Component }">)";
  rename(context, fix, view, "component").insert(view.tag_span().end, R"( :is="Component")");
  // A branch gets one key for all pages, and <keep-alive> would take them for one.
  if (view.branch != nullptr && view.key == nullptr) fix.insert(view.tag_span().end, R"( :key="Component?.type")");
  wrap(context, fix, *outer, *outer, opening.view(), context.format("</{}>", {view.tag}));
}

extern constexpr Rule rule{
    .id = "keep-alive-router-view",
    .severity = Severity::error,
    .summary = "<keep-alive> around <router-view> no longer keeps the pages",
    .explanation =
        "On Vue Router 4 it keeps the view itself, so each page is made anew on every visit. The `<keep-alive>`, and "
        "any `<transition>` around it, go inside the view's slot.",
    .vue2 = "keeps each page alive",
    .vue3 = "makes the page anew on each visit",
    .advice =
        "Write `<router-view v-slot=\"{ Component }\">`, with `<keep-alive><component :is=\"Component\" "
        "/></keep-alive>` inside it.",
    .example =
        {"<main><keep-alive><router-view /></keep-alive></main>",
         R"(<main><router-view v-slot="{ Component }"><keep-alive><component :is="Component" /></keep-alive></router-view></main>)"},
    .on_element = check,
};

}  // namespace vtc::rules::keep_alive_router_view
