#include <algorithm>
#include <unordered_map>

#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_relative_path {

static bool is_relative(std::string_view path) { return !path.empty() && path[0] != '/' && path[0] != '*'; }

// Whether the list is written as a router's `routes`, or is held in a variable that is.
static bool is_given_as_routes(const js::Node* list, const js::Scopes& scopes) {
  const auto is_routes = [&](const js::Node* node) {
    const auto* const property = js::as<js::Property>(scopes.user(node));
    return property != nullptr && js::key_of(*property) == "routes";
  };
  const auto* const declarator = js::as<js::Declarator>(scopes.user(list));
  const js::Declaration* const name = declarator != nullptr ? scopes.declaration_of(declarator->target) : nullptr;
  return name != nullptr ? std::any_of(name->references.begin(), name->references.end(), is_routes) : is_routes(list);
}

static void check(const Script& script, Context& context) {
  struct Siblings {
    int absolute = 0;
    int relative = 0;
    bool has_catch_all = false;
  };
  const List<const RouteRecord*> records = route_records(script, context);
  std::unordered_map<const js::Node*, Siblings> lists;
  for (const RouteRecord* record : records) {
    if (record->parent != nullptr) continue;
    Siblings& siblings = lists[script.scopes().user(record->object)];
    ++(is_relative(record->path) ? siblings.relative : siblings.absolute);
    siblings.has_catch_all |= record->path == "*" || record->path.starts_with("/:pathMatch(");
  }
  for (const RouteRecord* record : records) {
    if (record->parent != nullptr || !is_relative(record->path)) continue;
    const js::Node* const list = script.scopes().user(record->object);
    if (!js::is(list, js::Kind::array) || record->option("component") == nullptr) continue;
    const bool is_certain = is_given_as_routes(list, script.scopes());
    const Siblings& siblings = lists[list];
    if (!is_certain && !(siblings.has_catch_all && siblings.absolute > 2 * siblings.relative)) continue;
    const Span literal = record->path_literal->span;
    context.report(literal, "the path `{}` has no parent, and does not start with `/`", {record->path})
        .certain_if(is_certain)
        .fix("Add the slash")
        .insert(literal.begin + 1, "/")
        .assuming(is_certain ? "no code compares this path" : "the route is no child of another");
  }
}

extern constexpr Rule rule{
    .id = "router-relative-path",
    .severity = Severity::error,
    .summary = "The path of a route without a parent must start with a slash",
    .explanation = "Vue Router 3 only warned of such a route. Vue Router 4 throws as it is added, so no route works.",
    .vue2 = "warns, and goes on",
    .vue3 = "throws",
    .advice = "Start the path with `/`.",
    .example = {R"(<!-- src/routes.js -->
const page = { template: '<p>Page</p>' }
export default [{ path: '/', component: page }, { path: '/b', component: page }, { path: 'help', component: page }, { path: '/:pathMatch(.*)', component: page }])",
                R"(<!-- src/routes.js -->
const page = { template: '<p>Page</p>' }
export default [{ path: '/', component: page }, { path: '/b', component: page }, { path: '/help', component: page }, { path: '/:pathMatch(.*)', component: page }])"},
    .on_script = check,
};

}  // namespace vtc::rules::router_relative_path
