#include <algorithm>

#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::private_instance_member {

struct Private {
  std::string_view name;
  std::string_view successor = {};
  std::string_view assumption = {};
};

constexpr Private instance_members[] = {
    {"$isServer"},
    {"$ssrContext"},
    {"_data", "$data"},
    {"_events"},
    {"_inactive", "$.isDeactivated", "the component itself is what <keep-alive> holds"},
    {"_isBeingDestroyed"},
    {"_isDestroyed", "$.isUnmounted", "nothing reads it while the component is being removed"},
    {"_isMounted", "$.isMounted", "nothing reads it in `mounted`, which Vue 3 runs after it is set"},
    {"_isVue", "$", "the code only tests it"},
    {"_props", "$props"},
    {"_uid", "$.uid", "any number that is unique to the instance will do"},
    {"_vnode", "$.subTree", "the code needs nothing of the node that Vue 3 changed"},
    {"_watchers"},
};

static void check_option(const js::Member& access, std::string_view name, Context& context) {
  if (js::member_name(access.object) != "$options") return;
  Draft& draft = context.report(access.property->span, "`$options.{}` is undefined", {name})
                     .advice(name == "propsData"
                                 ? "The props that the parent passed are in `$.vnode.props`, spelt as it wrote them."
                                 : "Give the component a `name`, and read `$options.name`.");
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const read = scopes.user(&access);
  const auto* const options = js::as<js::Member>(access.object);
  if (name != "propsData" || access.computed || options == nullptr || options->computed ||
      js::owner_of(read) != &access || scopes.is_written(read))
    return;
  draft.fix("Read `$props`")
      .assuming("the prop's default may stand in where the parent passes none")
      .replace({options->property->span.begin, access.span.end}, "$props");
}

static void check(const js::Member& access, Context& context) {
  const std::string_view name = js::member_name(&access);
  const js::Scopes& scopes = context.script().scopes();
  if (name == "propsData" || name == "_componentTag") return check_option(access, name, context);
  if (!name.starts_with('_') && !name.starts_with('$')) return;
  const Private* const member = std::find_if(std::begin(instance_members), std::end(instance_members),
                                             [name](const Private& each) { return each.name == name; });
  if (member == std::end(instance_members) || scopes.is_written(&access)) return;
  const Instance instance = context.script().instance(access.object);
  // The component may keep something of its own under that name.
  if ((!instance && (name != "_isVue" || context.is_on_vue3())) || context.mentions(context.format("{} = ", {name})) ||
      (context.is_on_vue3() && context.mentions(context.format("{}:", {name}))))
    return;
  Draft& draft = context.report(access.property->span, "`{}` is undefined", {name}).certain_if(instance.is_certain());
  // In a browser it was false, and so is what Vue 3 gives.
  if (name == "$isServer") draft.severity(Severity::info).advice("Test `typeof window === 'undefined'`.");
  if (member->successor.empty() || access.computed) return;
  draft.fix(context.format("Use `{}`", {member->successor}))
      .vue3_only()
      .assuming(instance.is_certain() ? "" : "the value is a Vue instance")
      .assuming(member->assumption)
      .replace(access.property->span, member->successor);
}

extern constexpr Rule rule{
    .id = "private-instance-member",
    .severity = Severity::error,
    .summary = "A script reads one of Vue 2's undocumented members",
    .explanation =
        "`_uid`, `_data`, `_isDestroyed`, `$options.propsData` and their like no longer exist. Some have a counterpart "
        "on the internal instance, `$`.",
    .vue2 = "has the member",
    .vue3 = "gives undefined",
    .advice = "Keep the state in `data`, and set it in the hooks. `useId()` gives a unique id.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>export default { created() { log(typeof this._uid) } }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>export default { created() { log(typeof this.$.uid) } }</script>)vue"},
    .on_member = check,
};

}  // namespace vtc::rules::private_instance_member
