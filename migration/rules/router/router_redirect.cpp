#include "common/base/paths.h"
#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_redirect {

static bool has_parameter(std::string_view path) { return contains(path.substr(0, path.find('?')), "/:"); }

// A function of `to` that fills in the parameters; empty if one has a pattern or a modifier.
static std::string_view filling(std::string_view path, const Context& context) {
  Buffer code(context.arena());
  code << "to => `";
  for (std::size_t at = 0; at < path.size();) {
    if (contains("`$\\(*+?#", path[at])) return {};
    if (!path.substr(at).starts_with("/:")) {
      code << path[at++];
      continue;
    }
    const std::size_t begin = at += 2;
    while (at < path.size() && is_word(path[at])) ++at;
    code << "/${encodeURIComponent(to.params." << path.substr(begin, at - begin) << ")}";
  }
  return (code << '`').view();
}

// The route has an empty path, and what holds it is out of sight. One with children is commonly the layout of `/`.
static void report_unplaced(const RouteRecord& record, const js::Node& literal, std::string_view target,
                            Context& context) {
  Draft& draft =
      context.report(literal.span, "`{}` is now relative to the page that the user comes from", {target}).possible();
  if (record.parent != nullptr || record.option("children") == nullptr || has_parameter(target) ||
      equals_ignoring_case(target, "noRedirect"))
    return;
  ScriptEditor editor(context, draft.fix("Write the whole path").assuming("the route is no other route's child"));
  editor.replace(literal.span, editor.string(context.arena().copy(absolute_path("/", target))));
}

static void check_record(const RouteRecord& record, const NameMap<bool>& paths, Context& context) {
  const js::Node* const option = record.option("redirect");
  const js::Node* const literal = js::is(option, js::Kind::object) ? js::property_value(option, "path") : option;
  const std::string_view target = js::string_of(literal).value_or("");
  if (target.empty() || contains(target, "://")) return;

  std::string_view resolved = target;
  if (!target.starts_with('/')) {
    // Vue Router 3 starts at the parent's path. The word may also be a mere marker, such as `noRedirect`.
    const bool is_placed = !record.full_path.empty() && (record.parent == nullptr || !record.parent->full_path.empty());
    if (!is_placed) {
      if (record.path.empty() && !context.is_on_vue3()) report_unplaced(record, *literal, target, context);
      return;
    }
    resolved = context.arena().copy(absolute_path(record.parent != nullptr ? record.parent->full_path : "/", target));
    const bool is_known = paths.contains(resolved.substr(0, resolved.find('?')));
    if (context.is_on_vue3() || (!is_known && equals_ignoring_case(target, "noRedirect"))) return;
  } else if (!has_parameter(target)) {
    return;
  }

  Draft& draft = context.report(literal->span,
                                target.starts_with('/') ? "the parameters of `{}` are no longer filled in"
                                                        : "`{}` is now relative to the page that the user comes from",
                                {target});
  if (!has_parameter(resolved)) {
    ScriptEditor editor(context, draft.fix("Write the whole path"));
    return editor.replace(literal->span, editor.string(resolved));
  }
  const std::string_view code = filling(resolved, context);
  if (!code.empty() && js::items_of(option).size() <= 1)
    draft.fix("Fill them in with a function").replace(option->span, code);
}

static void check(const Script& script, Context& context) {
  const List<const RouteRecord*> records = route_records(script, context);
  NameMap<bool> paths;
  for (const RouteRecord* record : records) paths.at(context.arena(), record->full_path);
  for (const RouteRecord* record : records) check_record(*record, paths, context);
}

extern constexpr Rule rule{
    .id = "router-redirect",
    .severity = Severity::warning,
    .summary = "A `redirect` that is relative, or has parameters, leads elsewhere",
    .explanation =
        "Vue Router 3 resolves a relative redirect from the parent route, and fills in each `:name`. Vue Router 4 "
        "resolves it from the current page, and takes the path as it is written.",
    .vue2 = "starts at the parent route, and fills in the parameters",
    .vue3 = "starts at the current page, and leaves `:name` in the address",
    .advice = "Write the whole path, or a function that builds it from `to.params`.",
    .example = {R"(<!-- src/routes.js -->
const view = { template: '<router-view />' }
export default [{ path: '/b', component: view, children: [{ path: '', redirect: 'list' }, { path: 'list', component: { template: '<p>List</p>' } }] }])",
                R"(<!-- src/routes.js -->
const view = { template: '<router-view />' }
export default [{ path: '/b', component: view, children: [{ path: '', redirect: '/b/list' }, { path: 'list', component: { template: '<p>List</p>' } }] }])"},
    .on_script = check,
};

}  // namespace vtc::rules::router_redirect
