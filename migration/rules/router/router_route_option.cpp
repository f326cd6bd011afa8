#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_route_option {

static void check_case(const RouteRecord& record, Context& context) {
  const js::Property* const option = js::find_property(record.object, "caseSensitive");
  if (option == nullptr) return;
  Draft& draft = context.report(option->key->span, "`caseSensitive` is now `sensitive`");
  ScriptEditor(context, draft.fix("Rename it").vue3_only()).replace_name(*option->key, "sensitive");
}

static void check_pattern_options(const RouteRecord& record, Context& context) {
  const js::Property* const option = js::find_property(record.object, "pathToRegexpOptions");
  if (option == nullptr) return;
  Draft& draft = context.report(option->key->span, "`pathToRegexpOptions` is ignored");
  const js::Nodes items = js::items_of(option->value);
  Buffer code(context.arena());
  for (const js::Node* item : items) {
    const auto* const property = js::as<js::Property>(item);
    const std::string_view name = property != nullptr ? js::key_of(*property) : "";
    if (name != "strict" && name != "sensitive" && name != "end") return;
    const bool has_line = starts_line(context.source(), option->span.begin);
    code << (code.empty() ? "" : has_line ? ",\n" : ", ") << context.text(item->span);
  }
  if (!items.empty())
    ScriptEditor(context, draft.fix("Move them into the route").vue3_only()).replace(option->span, code.view());
}

static void check(const RouteRecord& record, Context& context) {
  check_case(record, context);
  check_pattern_options(record, context);
}

extern constexpr Rule rule{
    .id = "router-route-option",
    .severity = Severity::warning,
    .summary = "A route's `caseSensitive` and `pathToRegexpOptions` are ignored",
    .explanation = "Vue Router 4 parses paths by itself. A route takes `sensitive`, `strict` and `end` directly.",
    .vue2 = "matches the path as the option says",
    .vue3 = "ignores the option",
    .advice = "Write `sensitive`, `strict` or `end` on the route itself.",
    .example = {R"(<!-- src/routes.js -->
export default [{ path: '/B', caseSensitive: true, component: { template: '<p>Upper</p>' } }])",
                R"(<!-- src/routes.js -->
export default [{ path: '/B', sensitive: true, component: { template: '<p>Upper</p>' } }])"},
    .on_script = check_route_records<check>,
};

}  // namespace vtc::rules::router_route_option
