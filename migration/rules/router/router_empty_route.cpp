#include <algorithm>

#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_empty_route {

static void check(const RouteRecord& record, Context& context) {
  const js::Property* const guard = js::find_property(record.object, "beforeEnter");
  if (guard == nullptr) return;
  for (const std::string_view name : {"component", "components", "redirect", "name", "children"}) {
    if (record.option(name) != nullptr) return;
  }
  const js::Nodes items = js::items_of(record.object);
  if (std::any_of(items.begin(), items.end(), [](const js::Node* item) { return item->kind == js::Kind::spread; }))
    return;
  Draft& draft =
      context.report(record.path_literal->span, "`{}` is never matched, so its guard never runs", {record.path});
  ScriptEditor editor(context, draft.fix("Give it an empty page"));
  editor.insert_item_before(*guard, context.format("component: {}", {editor.braces("render: () => null")}));
}

extern constexpr Rule rule{
    .id = "router-empty-route",
    .severity = Severity::error,
    .summary = "A route with nothing but a guard is never matched",
    .explanation =
        "Such a route, as for logging out, only does something and sends the user on. Vue Router 4 matches a route "
        "only if it has a component, a redirect or a name.",
    .vue2 = "runs the guard",
    .vue3 = "finds no route",
    .advice = "Give the route a component, such as `{ render: () => null }`.",
    .example = {R"(<!-- src/routes.js -->
export default [{ path: '/b', beforeEnter(to, from, next) { log('logged out'); next() } }])",
                R"(<!-- src/routes.js -->
export default [{ path: '/b', component: { render: () => null }, beforeEnter(to, from, next) { log('logged out'); next() } }])"},
    .on_script = check_route_records<check>,
};

}  // namespace vtc::rules::router_empty_route
