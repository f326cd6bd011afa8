#include <algorithm>

#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_duplicate_name {

static void check(const Script& script, Context& context) {
  // Vue Router 3 keeps the first name that it registers, and it registers children before their parent.
  const List<const RouteRecord*> records = route_records(script, context);
  std::sort(records.begin(), records.end(), [](const RouteRecord* left, const RouteRecord* right) {
    return left->object->span.end < right->object->span.end;
  });
  NameMap<const RouteRecord*> owners;
  for (const RouteRecord* record : records) {
    const js::Property* const option = js::find_property(record->object, "name");
    const std::string_view name = js::string_of(record->option("name")).value_or("");
    if (name.empty() || (record->option("component") == nullptr && record->option("redirect") == nullptr)) continue;
    const RouteRecord*& owner = owners.at(context.arena(), name);
    // Two lists of one file may be alternatives.
    const auto statement_of = [&](const RouteRecord* route) { return script.scopes().statement_around(route->object); };
    if (owner == nullptr || statement_of(owner) != statement_of(record) || owner->full_path == record->full_path) {
      const bool is_parent = owner != nullptr && record->object->span.contains(owner->object->span);
      if (!is_parent) {
        owner = record;
        continue;
      }
    }
    FixDraft& fix = context.report(option->span, "another route is also called `{}`", {name})
                        .related(context.file(), owner->option("name")->span)
                        .fix("Remove the name that led nowhere")
                        .assuming("no code reads this route's name");
    ScriptEditor(context, fix).remove_item(*option);
  }
}

extern constexpr Rule rule{
    .id = "router-duplicate-name",
    .severity = Severity::error,
    .summary = "Of two routes with one name, only the later is kept",
    .explanation =
        "Vue Router 3 keeps both, and the name leads to the first. Vue Router 4 drops the earlier route with all its "
        "children, and throws if a child has the name of a parent.",
    .vue2 = "keeps both routes",
    .vue3 = "drops the earlier route, or throws",
    .advice = "Give each route a name of its own.",
    .example = {R"(<!-- src/routes.js -->
const page = { template: '<p>Page</p>' }
export default [{ path: '/b', name: 'page', component: page }, { path: '/c', name: 'page', component: page }])",
                R"(<!-- src/routes.js -->
const page = { template: '<p>Page</p>' }
export default [{ path: '/b', name: 'page', component: page }, { path: '/c', component: page }])"},
    .on_script = check,
};

}  // namespace vtc::rules::router_duplicate_name
