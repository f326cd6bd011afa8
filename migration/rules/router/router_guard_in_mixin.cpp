#include "migration/audit/companions/navigation.h"

namespace vtc::rules::router_guard_in_mixin {

constexpr std::string_view guards[] = {"beforeRouteEnter", "beforeRouteUpdate", "beforeRouteLeave"};

static void check_bases(const Definition& definition, Context& context) {
  const js::Node* const options = definition.options.node;
  if (definition.options.module != &context.module() || definition.role == Definition::Role::root) return;
  List<const js::Node*> bases;
  if (const js::Node* base = js::property_value(options, "extends")) bases.push_back(context.arena(), base);
  for (const js::Node* mixin : js::items_of(js::property_value(options, "mixins")))
    bases.push_back(context.arena(), mixin);

  for (const std::string_view guard : bases.empty() ? std::span<const std::string_view>() : guards) {
    List<const js::Node*> holders;
    for (const js::Node* base : bases) {
      if (js::find_property(context.script().evaluate(base).node, guard) != nullptr)
        holders.push_back(context.arena(), base);
    }
    if (holders.empty()) continue;
    const js::Node& holder = *holders.front();
    const std::string_view borrowed = context.format("{}.{}", {context.text(holder.span), guard});
    const js::Property* const own = js::find_property(options, guard);
    if (own != nullptr && contains(context.text(own->span), borrowed)) continue;
    Draft& draft = context.report(holder.span, "the router no longer finds this mixin's `{}`", {guard});
    if (own != nullptr || holders.size() > 1 || !js::is_path(&holder)) continue;
    ScriptEditor(context, draft.fix("Name the guard in the component").vue3_only())
        .add_option(*options, guard, context.format("{}: {}", {guard, borrowed}));
  }
}

static void check_global(const js::Call& call, Context& context) {
  if (call.arguments.size() != 1) return;
  const Value mixin = context.script().evaluate(call.arguments.front());
  for (const std::string_view guard : guards) {
    if (js::find_property(mixin.node, guard) == nullptr) continue;
    context.report(call.callee->span, "the router no longer finds the `{}` of a global mixin", {guard})
        .advice("Move the code into `router.beforeEach`, where `from.matched[i].instances` holds the pages.");
  }
}

extern constexpr Rule rule{
    .id = "router-guard-in-mixin",
    .severity = Severity::error,
    .summary = "A navigation guard in a mixin is no longer called",
    .explanation =
        "Vue Router 4 looks for `beforeRouteEnter`, `beforeRouteUpdate` and `beforeRouteLeave` only in the page's own "
        "options, not in its `mixins` or what it `extends`.",
    .vue2 = "calls the guard",
    .vue3 = "never calls it",
    .advice =
        "Give the page a guard of its own, which calls the mixin's with `mixin.beforeRouteLeave.call(this, to, from, "
        "next)`.",
    .example = {R"(<!-- src/routes.js -->
const tracked = { beforeRouteEnter(to, from, next) { log('entered'); next() } }
export default [{ path: '/b', component: { mixins: [tracked], template: '<p>Page</p>' } }])",
                R"(<!-- src/routes.js -->
const tracked = { beforeRouteEnter(to, from, next) { log('entered'); next() } }
export default [{ path: '/b', component: { mixins: [tracked], beforeRouteEnter: tracked.beforeRouteEnter, template: '<p>Page</p>' } }])"},
    .on_definition = check_bases,
    .on_method_call = {check_global, {"mixin"}},
};

}  // namespace vtc::rules::router_guard_in_mixin
