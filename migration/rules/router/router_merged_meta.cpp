#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_merged_meta {

static void check(const RouteRecord& record, Context& context) {
  if (record.parent == nullptr || context.is_on_vue3() || record.option("redirect") != nullptr) return;
  if (record.option("component") == nullptr && record.option("components") == nullptr) return;
  const js::Node* const meta = record.option("meta");
  if (meta != nullptr && !js::is(meta, js::Kind::object)) return;
  const project::Entries own = context.evaluator().entries(context.script().at(meta));
  if (meta != nullptr && !own.is_complete) return;
  NameMap<bool> settled;
  for (const project::Entry& entry : own.items) settled.at(context.arena(), entry.name);

  List<std::string_view> inherited;
  for (const RouteRecord* outer = record.parent; outer != nullptr; outer = outer->parent) {
    for (const project::Entry& entry : context.evaluator().entries(context.script().at(outer->option("meta"))).items) {
      if (settled.contains(entry.name) || !routes_of_app(context).meta_reads.contains(entry.name)) continue;
      settled.at(context.arena(), entry.name);
      const bool is_falsy = js::is_boolean(entry.value.node, false) || js::name_of(entry.value.node) == "undefined";
      if (!is_falsy) inherited.push_back(context.arena(), entry.name);
    }
  }
  if (inherited.empty()) return;
  context
      .report(record.path_literal->span, "`$route.meta.{}` now has the parent route's value here", {inherited.front()})
      .grouped_by(inherited.front());
}

extern constexpr Rule rule{
    .id = "router-merged-meta",
    .severity = Severity::warning,
    .summary = "`$route.meta` now includes the `meta` of the parent routes",
    .explanation =
        "On Vue Router 3 it is that of the innermost route alone. The rule reports a key that the application reads "
        "from the current route, and that a child would now inherit. That is often welcome, so there is no fix.",
    .vue2 = "gives undefined",
    .vue3 = "gives the parent's value",
    .advice =
        "If the child must not inherit it, set the key in the child's `meta`, or read `$route.matched.at(-1).meta`.",
    .example = {R"(<!-- src/routes.js -->
const page = { template: '<p>{{ $route.meta.title }}</p>' }
export default [{ path: '/', meta: { title: 'Shop' }, component: { template: '<router-view />' }, children: [{ path: 'b', component: page }] }])",
                R"(<!-- src/routes.js -->
const page = { template: '<p>{{ $route.meta.title }}</p>' }
export default [{ path: '/', meta: { title: 'Shop' }, component: { template: '<router-view />' }, children: [{ path: 'b', meta: { title: '' }, component: page }] }])"},
    .on_script = check_route_records<check>,
};

}  // namespace vtc::rules::router_merged_meta
