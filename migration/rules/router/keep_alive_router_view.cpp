#include "migration/audit/companions/view_slot.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::keep_alive_router_view {

static void check(const Element& view, Context& context) {
  if (!is_plain_view(view)) return;
  const Element* const keeper = keeper_of(view);
  if (keeper == nullptr) return;
  Draft& draft = context.report(keeper->start_tag, "this keeps the <{}> alive, but no longer its pages", {view.tag});
  move_wrappers_into_slot(view, draft, context);
}

static void check_jsx(const js::JsxElement& keeper, Context& context) {
  if (!is_spelling_of(keeper.tag, "keep-alive") || keeper.children.size() != 1) return;
  const auto* const view = js::as<js::JsxElement>(keeper.children.front());
  if (view == nullptr || !is_spelling_of(view->tag, "router-view")) return;
  Draft& draft =
      context.report(keeper.span, "this keeps the <{}> alive, but no longer its pages", {view->tag})
          .advice(
              "Write `<router-view v-slots={{ default: ({ Component }) => <KeepAlive>{Component}</KeepAlive> }} />`.");
  const std::string_view opening = trim_end(context.text({keeper.span.begin, view->span.begin}));
  if (!view->attributes.empty() || !view->children.empty() || contains(opening, "Component")) return;
  draft.fix("Move it into the view's slot")
      .vue3_only()
      .replace(keeper.span, context.arena().concat({"<", view->tag, " v-slots={{ default: ({ Component }) => ", opening,
                                                    "{Component}</", keeper.tag, "> }} />"}));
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
    .on_jsx = check_jsx,
};

}  // namespace vtc::rules::keep_alive_router_view
