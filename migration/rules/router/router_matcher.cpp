#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_matcher {

// The code for the routes of the router that gives its matcher. It is `[]` for none, and empty if it cannot be said.
static std::string_view routes_of(const js::Node* source, const ScriptEditor& editor, const Context& context) {
  if (is_creation(context.script().at(source), vue_router, context.evaluator())) {
    const js::Nodes arguments = js::as<js::Call>(source)->arguments;
    if (arguments.empty()) return "[]";
    const js::Node* const routes = js::property_value(arguments.front(), "routes");
    if (js::is(routes, js::Kind::array) && js::items_of(routes).empty()) return "[]";
    if (js::is_path(routes)) return editor.pattern_of(routes->span);
  }
  const bool is_operand = js::is_path(source) || js::as<js::Call>(source) != nullptr;
  return is_operand ? context.format("{}.options.routes", {editor.pattern_of(source->span)}) : "";
}

static void check(const js::Member& access, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const owner = js::without_casts(access.object);
  const auto* const assignment =
      js::is(scopes.user(&access), js::Kind::assignment) ? js::as<js::Binary>(scopes.user(&access)) : nullptr;
  if (assignment != nullptr && assignment->left != &access && js::member_name(assignment->left) == "matcher") return;
  const Evidence evidence = stands_for(owner, vue_router, context);
  if (evidence == Evidence::none) return;
  Draft& draft = report_use(context, evidence, access.property->span, "the router has no `matcher`");

  const js::Node* const statement = scopes.parent(assignment);
  if (statement == nullptr || scopes.statement_around(assignment) != statement || !js::is_path(owner)) return;
  if (js::member_name(assignment->right) != "matcher") return;
  FixDraft& fix = fix_use(draft, "Clear the routes, and add the first ones again", *owner, vue_router, context);
  ScriptEditor editor(context, fix);
  const std::string_view routes = routes_of(js::without_casts(js::owner_of(assignment->right)), editor, context);
  if (routes.empty()) {
    draft.fix_draft = nullptr;
    return;
  }
  const std::string_view router = context.text(owner->span);
  const std::string_view gap =
      starts_line(context.source(), statement->span.begin) ? context.format("{}\n", {editor.semicolon()}) : "; ";
  const std::string_view adding =
      routes == "[]" ? "" : context.format("{}{}.forEach(route => {}.addRoute(route))", {gap, routes, router});
  editor.replace(statement->span,
                 context.format("{}.clearRoutes(){}{}",
                                {router, adding, context.text(statement->span).ends_with(';') ? ";" : ""}));
}

extern constexpr Rule rule{
    .id = "router-matcher",
    .severity = Severity::error,
    .summary = "Replacing `router.matcher` no longer resets the routes",
    .explanation =
        "Applications do this to forget a user's routes on logging out. Vue Router 4 ignores the assignment, so those "
        "routes stay. It has `clearRoutes`, from 4.4 on, and `removeRoute`.",
    .vue2 = "forgets the added routes",
    .vue3 = "keeps them",
    .advice = "Call `router.clearRoutes()`, and add the fixed routes again with `addRoute`.",
    .example = {R"(<!-- src/setup.js -->
export default (router, fresh) => {
  router.addRoute({ path: '/b', component: { template: '<p>Private</p>' } })
  router.matcher = fresh.matcher
})",
                R"(<!-- src/setup.js -->
export default (router, fresh) => {
  router.addRoute({ path: '/b', component: { template: '<p>Private</p>' } })
  router.clearRoutes()
  fresh.options.routes.forEach(route => router.addRoute(route))
})"},
    .on_named_member = {check, {"matcher"}},
};

}  // namespace vtc::rules::router_matcher
