#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_catch_all {

// A bare `*` gave the whole path as `pathMatch`, with its first slash, which no pattern can give any more.
static void keep_whole_path(const project::Module& module, Span span, FixDraft& fix) {
  constexpr std::string_view read = ".params.pathMatch";
  const std::string_view text = module.source.substr(0, span.end);
  for (std::size_t at = text.find(read, span.begin); at != std::string_view::npos; at = text.find(read, at + 1)) {
    fix.replace_in(module.path, make_span(at, at + read.size()), ".path")
        .assuming("no other route shows this page, and the path needs no decoding");
  }
}

static void follow_readers(const RouteRecord& record, FixDraft& fix, const Context& context) {
  keep_whole_path(context.module(), record.object->span, fix);
  project::Evaluator& evaluator = context.evaluator();
  Value page = evaluator.locate(context.script().at(record.option("component")));
  if (js::as<js::Function>(page.node) != nullptr) page = evaluator.locate(evaluator.returned(page));
  if (page.node != nullptr) {
    if (page.module != &context.module() || !record.object->span.contains(page.node->span))
      keep_whole_path(*page.module, page.node->span, fix);
  } else if (page.kind == Value::Kind::component_file || page.kind == Value::Kind::module) {
    const project::Module& module = context.module_at(page.file);
    keep_whole_path(module, make_span(0, module.source.size()), fix);
  }
  if (js::is_boolean(record.option("props"), true)) fix.assuming("the page has no `pathMatch` prop");
}

// The first `*` or `(` that belongs to no parameter.
static std::size_t find_unnamed(std::string_view path, std::size_t from = 0) {
  for (std::size_t at = from; at < path.size(); ++at) {
    if (path[at] == '*' || path[at] == '(') return at;
    if (path[at] == '\\') ++at;
    if (at >= path.size() || path[at] != ':') continue;
    while (at + 1 < path.size() && is_word(path[at + 1])) ++at;
    if (path.substr(at + 1).starts_with('(')) at = std::min(path.find(')', at), path.size() - 1);
    if (path.substr(at + 1).starts_with('*')) ++at;
  }
  return std::string_view::npos;
}

// `:rest*` and `:rest+` gave the segments as one string.
static void check_repeated(const RouteRecord& record, Context& context) {
  const std::string_view path = record.path;
  const std::size_t colon = path.rfind("/:");
  if (colon == std::string_view::npos || contains(path, '(') || context.is_on_vue3()) return;
  if ((!path.ends_with('*') && !path.ends_with('+')) || contains(path.substr(colon + 1), '/')) return;
  const Span literal = record.path_literal->span;
  context.report(literal, "`{}` now gives an array of segments", {path.substr(colon + 1)})
      .severity(Severity::warning)
      .behaviour("gives one string", "gives an array")
      .fix("Match the rest with a pattern")
      .replace({literal.end - 2, literal.end - 1}, path.ends_with('*') ? "(.*)?" : "(.+)");
}

static void check(const RouteRecord& record, Context& context) {
  check_repeated(record, context);
  const std::string_view path = record.path;
  const std::size_t at = find_unnamed(path);
  if (at == std::string_view::npos || contains(path, "://")) return;
  // Bundlers and servers have patterns and children too.
  if (record.option("component") == nullptr && record.option("components") == nullptr &&
      record.option("redirect") == nullptr && record.option("beforeEnter") == nullptr)
    return;
  const Span literal = record.path_literal->span;
  Draft& draft = context.report(literal, "the path `{}` has a wildcard without a name", {path});
  const std::size_t end = path[at] == '*' ? at + 1 : std::min(path.find(')', at), path.size() - 1) + 1;
  const bool is_as_written = literal.size() == path.size() + 2;
  const std::string_view group = path.substr(at + 1, end - at - 1);
  if (!is_as_written || contains(group, '(') || contains(group, '/') ||
      find_unnamed(path, end) != std::string_view::npos)
    return;

  FixDraft& fix = draft.fix("Name it `pathMatch`").vue3_only();
  const bool is_whole = path == "*" && record.parent == nullptr;
  const std::string_view name = is_whole ? "/:pathMatch(.*)*" : path[at] == '*' ? ":pathMatch(.*)" : ":pathMatch(";
  fix.replace(make_span(literal.begin + 1 + at, literal.begin + 2 + at), name);
  if (!is_whole) return;
  follow_readers(record, fix, context);
  const auto* const holder =
      js::as<js::Declarator>(context.script().scopes().user(context.script().scopes().user(record.object)));
  if (holder != nullptr && contains(lower_case(context.arena(), js::name_of(holder->target)), "child"))
    fix.assuming("the route is no child of another");
}

extern constexpr Rule rule{
    .id = "router-catch-all",
    .severity = Severity::error,
    .summary = "A `*` in a route's path no longer matches anything",
    .explanation =
        "Vue Router 4 knows only named parameters, so a `*` or a bare group becomes `:pathMatch` with a pattern. Where "
        "the page of a `*` route reads `params.pathMatch`, the fix lets it read `path`, which is what it got. A "
        "repeated parameter such as `:rest*` now gives an array.",
    .vue2 = "matches any path",
    .vue3 = "throws, or matches only a real `*`",
    .advice = "Give each wildcard a name and a pattern, as in `/:pathMatch(.*)*` or `/files/:rest(.*)`.",
    .example = {R"(<!-- src/routes.js -->
export default [{ path: '*', component: { template: '<p>Not found</p>' } }])",
                R"(<!-- src/routes.js -->
export default [{ path: '/:pathMatch(.*)*', component: { template: '<p>Not found</p>' } }])"},
    .on_script = check_route_records<check>,
};

}  // namespace vtc::rules::router_catch_all
