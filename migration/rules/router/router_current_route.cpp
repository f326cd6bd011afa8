#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_current_route {

static bool takes_ref(const js::Node* user) {
  const auto* const call = js::as<js::Call>(user);
  const std::string_view name = call != nullptr ? js::name_of(call->callee) : "";
  return name == "unref" || name == "toValue";
}

static void check(const js::Member& access, const js::Node* user, Context& context) {
  if (js::member_name(&access) != "currentRoute") return;
  const bool is_read_into = js::without_casts(js::owner_of(user)) == &access;
  if ((is_read_into && js::member_name(user) == "value") || takes_ref(user)) return;
  // Code for Vue 3 may pass the ref on.
  if (context.is_on_vue3() && !is_read_into) return;
  const Evidence evidence = stands_for(access.object, vue_router, context);
  if (evidence == Evidence::none) return;
  Draft& draft = report_use(context, evidence, access.property->span, "`currentRoute` is now a ref");
  fix_use(draft, "Read its `value`", *access.object, vue_router, context).insert(access.span.end, ".value");
}

// `const { currentRoute } = router`.
static void check_destructuring(const Script& script, Context& context) {
  if (context.is_on_vue3() || !context.mentions("currentRoute")) return;
  for (const js::Node* node : script.scopes().nodes()) {
    const auto* const declarator = js::as<js::Declarator>(node);
    if (declarator == nullptr) continue;
    for (const js::Node* item : js::items_of(declarator->target)) {
      const auto* const property = js::as<js::Property>(item);
      if (property == nullptr || js::key_of(*property) != "currentRoute") continue;
      const Evidence evidence = stands_for(declarator->value, vue_router, context);
      if (evidence == Evidence::none || js::find_property(property->value, "value") != nullptr) continue;
      const js::Declaration* const name = script.scopes().declaration_of(property->value);
      const bool is_unwrapped = name != nullptr && !name->references.empty() &&
                                js::member_name(script.scopes().parent(name->references.front())) == "value";
      if (is_unwrapped || contains(context.text(property->value->span), "value")) continue;
      Draft& draft = report_use(context, evidence, property->key->span, "`currentRoute` is now a ref");
      ScriptEditor editor(context, fix_use(draft, "Read its `value`", *declarator->value, vue_router, context));
      const std::string_view inner = context.format("value: {}", {editor.pattern_of(property->value->span)});
      editor.replace(property->span, context.format("currentRoute: {}", {editor.braces(inner)}));
    }
  }
}

extern constexpr Rule rule{
    .id = "router-current-route",
    .severity = Severity::error,
    .summary = "`router.currentRoute` is now a ref",
    .explanation = "The route is its `value`, also in a template. `$route` stays as it is.",
    .vue2 = "gives the route",
    .vue3 = "gives a ref, whose `path`, `name` and `query` are undefined",
    .advice = "Write `router.currentRoute.value`.",
    .example = {R"(<!-- src/setup.js -->
export default router => log(router.currentRoute.path))",
                R"(<!-- src/setup.js -->
export default router => log(router.currentRoute.value.path))"},
    .on_reference = check_in_template<check>,
    .on_script = check_destructuring,
    .on_member = check_in_script<check>,
};

}  // namespace vtc::rules::router_current_route
