#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_route_order {

static std::string_view take_segment(std::string_view& path) {
  path.remove_prefix(1);
  const std::string_view segment = path.substr(0, path.find('/'));
  path.remove_prefix(segment.size());
  return segment;
}

// Whether a pattern of plain parameters takes every address of a path that has none.
static bool takes(std::string_view pattern, std::string_view path) {
  while (!pattern.empty() && !path.empty()) {
    const std::string_view wanted = take_segment(pattern);
    const std::string_view given = take_segment(path);
    const bool is_parameter = wanted.starts_with(':') && !contains(wanted, '(') && !given.empty();
    if (!is_parameter && wanted != given) return false;
  }
  return pattern.empty() && path.empty();
}

static void check(const Script& script, Context& context) {
  constexpr std::size_t most_patterns = 200;
  if (context.is_on_vue3()) return;
  List<const RouteRecord*> patterns;
  for (const RouteRecord* record : route_records(script, context)) {
    if (record->option("component") == nullptr || record->full_path.empty()) continue;
    if (contains(record->full_path, ':')) {
      if (patterns.size() < most_patterns) patterns.push_back(context.arena(), record);
      continue;
    }
    for (const RouteRecord* earlier : patterns) {
      if (earlier->object->span.contains(record->object->span) || !takes(earlier->full_path, record->full_path))
        continue;
      if (script.scopes().statement_around(earlier->object) != script.scopes().statement_around(record->object))
        continue;
      context
          .report(record->path_literal->span, "`{}` now wins over the earlier `{}`",
                  {record->full_path, earlier->full_path})
          .related(context.file(), earlier->path_literal->span);
      break;
    }
  }
}

extern constexpr Rule rule{
    .id = "router-route-order",
    .severity = Severity::warning,
    .summary = "The most exact route wins, no longer the first",
    .explanation = "A fixed path after a parameter that also matches it was never reached by its address. Now it is.",
    .vue2 = "shows the earlier route",
    .vue3 = "shows this route",
    .advice = "Remove this route if the earlier one is meant. Otherwise move it up, which changes nothing on Vue 3.",
    .example = {R"(<!-- src/routes.js -->
export default [{ path: '/:id', component: { template: '<p>Item</p>' } }, { path: '/b', component: { template: '<p>B</p>' } }])",
                R"(<!-- src/routes.js -->
export default [{ path: '/:id', component: { template: '<p>Item</p>' } }])"},
    .on_script = check,
};

}  // namespace vtc::rules::router_route_order
