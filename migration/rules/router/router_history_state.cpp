#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_history_state {

static bool is_browser_history(const js::Node* node, const js::Scopes& scopes) {
  if (js::member_name(node) == "history") return js::name_of(js::owner_of(node)) == "window";
  return js::name_of(node) == "history" && scopes.is_global(node);
}

static void check(const js::Call& call, Context& context) {
  const std::string_view method = js::member_name(call.callee);
  if (call.arguments.size() < 3 || context.is_on_vue3()) return;
  if (!is_browser_history(js::owner_of(call.callee), context.script().scopes())) return;
  if (!context.app().uses_package(vue_router.package)) return;
  context.report(call.callee->span, "the next navigation undoes the address that `{}` sets", {method})
      .possible()
      .once_per_file();
}

extern constexpr Rule rule{
    .id = "router-history-state",
    .severity = Severity::warning,
    .summary = "The router overwrites an address that is set through `history`",
    .explanation =
        "Vue Router 4 keeps the current address in `history.state`, and writes the entry again from it as it "
        "navigates. So going back leads to the address that the router knew.",
    .vue2 = "keeps the address in the history",
    .vue3 = "puts the earlier address back",
    .advice = "Use `router.push` or `router.replace`.",
    .example = {R"(<!-- src/setup.js -->
export default () => setTimeout(() => history.replaceState({}, '', '#/c')))",
                R"(<!-- src/setup.js -->
export default router => setTimeout(() => router.replace('/c')))"},
    .on_method_call = {check, {"replaceState", "pushState"}},
};

}  // namespace vtc::rules::router_history_state
