#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_params {

// By name, whether the path requires the parameter.
static NameMap<bool> parameters_of(std::string_view path, Arena& arena) {
  NameMap<bool> parameters;
  for (std::size_t at = path.find(':'); at != std::string_view::npos; at = path.find(':', at)) {
    const std::size_t begin = ++at;
    while (at < path.size() && is_word(path[at])) ++at;
    const std::string_view name = path.substr(begin, at - begin);
    if (path.substr(at).starts_with('(')) at = std::min(path.find(')', at), path.size() - 1) + 1;
    parameters.at(arena, name) = !path.substr(at).starts_with('?') && !path.substr(at).starts_with('*');
  }
  if (contains(path, '*')) parameters.at(arena, "pathMatch");
  return parameters;
}

static bool is_number(const js::Node* node, const Context& context) {
  return js::is(context.script().evaluate(node).node, js::Kind::number);
}

static void check(const Destination& destination, Context& context) {
  const js::Property* const params = js::find_property(destination.object, "params");
  if (params == nullptr) return;
  const std::optional<std::string_view> name =
      js::string_of(context.script().evaluate(js::property_value(destination.object, "name")).node);
  const std::string_view* const path = name ? routes_of_app(context).paths_by_name.find(*name) : nullptr;
  if (path == nullptr || path->empty()) return;
  const NameMap<bool> parameters = parameters_of(*path, context.arena());
  const project::Entries given = context.evaluator().entries(context.script().at(params->value));
  for (const project::Entry& entry : given.items) {
    if (parameters.contains(entry.name)) continue;
    context.report(params->key->span, "`{}` is dropped, as it is no part of the path `{}`", {entry.name, *path});
    return;
  }
  if (!given.is_complete && parameters.empty()) {
    context.report(params->key->span, "these are dropped, as the path `{}` has no parameter", {*path});
    return;
  }
  if (context.is_on_vue3()) return;
  for (const project::Entry& entry : given.items) {
    if (entry.value.module != &context.module() || !is_number(entry.value.node, context)) continue;
    context.report(params->key->span, "the page now gets `{}` as a string", {entry.name})
        .possible()
        .behaviour("passes the number, until the page is reloaded", "passes a string")
        .advice("Convert it where the page reads it, as with `Number($route.params.id)`.")
        .grouped_by(*name);
    return;
  }
}

extern constexpr Rule rule{
    .id = "router-params",
    .severity = Severity::warning,
    .summary = "Only the `params` that are part of the path arrive, and as strings",
    .explanation =
        "Vue Router 3 hands the page any `params` of a named route, objects too, until it is reloaded. Vue Router 4 "
        "keeps only what the address can hold.",
    .vue2 = "passes the value to the page",
    .vue3 = "drops it",
    .advice = "Add the parameter to the route's path, or pass it in `query`, in `state` or through the store.",
    .example = {R"(<!-- src/routes.js -->
const done = { template: '<p>{{ $route.params.note }}</p>' }
const leave = (to, from, next) => next({ name: 'done', params: { note: 'Saved' } })
export default [{ path: '/b', component: done, beforeEnter: leave }, { path: '/done', name: 'done', component: done }])",
                R"(<!-- src/routes.js -->
const done = { template: '<p>{{ $route.query.note }}</p>' }
const leave = (to, from, next) => next({ name: 'done', query: { note: 'Saved' } })
export default [{ path: '/b', component: done, beforeEnter: leave }, { path: '/done', name: 'done', component: done }])"},
    .on_expression = check_destinations<check, Expression>,
    .on_script = check_destinations<check, Script>,
};

}  // namespace vtc::rules::router_params
