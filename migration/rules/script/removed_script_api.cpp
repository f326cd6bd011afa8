#include "analysis/project/component.h"
#include "migration/audit/context.h"

namespace vtc::rules::removed_script_api {

static std::string_view successor_of(std::string_view name) {
  if (name == "beforeDestroy") return "beforeUnmount";
  if (name == "destroyed") return "unmounted";
  return name == "$scopedSlots" ? "$slots" : "";
}

static void check(const Template& /*model*/, Context& context) {
  const project::Component& component = context.component();
  for (const project::RemovedApi& use : component.removed_apis) {
    const bool is_hook = !use.name.starts_with('$');
    Draft& draft =
        context.report(use.span, is_hook ? "`{}` is no longer a lifecycle hook" : "`this.{}` is undefined", {use.name});
    draft.grouped_by(context.format("{} {}", {use.name, context.file()}));
    if (is_hook) draft.behaviour("calls the hook", "never calls it");
    const std::string_view successor = successor_of(use.name);
    if (successor.empty() || context.text(use.span) != use.name) continue;
    draft.fix(context.format("Use `{}`", {successor}))
        .vue3_only()
        .replace(use.span, use.is_shorthand ? context.format("{}: {}", {successor, use.name}) : successor);
  }
}

extern constexpr Rule rule{
    .id = "removed-script-api",
    .severity = Severity::error,
    .summary = "The script uses a hook or a member of the instance that is gone",
    .explanation =
        "`beforeDestroy` and `destroyed` are now `beforeUnmount` and `unmounted`. `$on`, `$off`, `$once`, `$set`, "
        "`$delete`, `$listeners`, `$scopedSlots`, `$children`, `$destroy`, `$createElement` and `$vnode` no longer "
        "exist. Only the component's own script is checked.",
    .vue2 = "has the member",
    .vue3 = "gives undefined",
    .advice =
        "Use props and emitted events, or an emitter library, for `$on`; `$attrs` for `$listeners`; `$slots` for "
        "`$scopedSlots`; refs for `$children`; and assignment for `$set`.",
    .example = {R"vue(<!-- App.vue -->
<template><div><LiveClock v-if="shown" /></div></template>
<script>
import LiveClock from './LiveClock.vue'
export default { components: { LiveClock }, data: () => ({ shown: true }) }
</script>
<!-- LiveClock.vue -->
<template><time /></template>
<script>export default { beforeDestroy() { log('stopped') } }</script>)vue",
                R"vue(<!-- App.vue -->
<template><div><LiveClock v-if="shown" /></div></template>
<script>
import LiveClock from './LiveClock.vue'
export default { components: { LiveClock }, data: () => ({ shown: true }) }
</script>
<!-- LiveClock.vue -->
<template><time /></template>
<script>export default { beforeUnmount() { log('stopped') } }</script>)vue"},
    .on_template = check,
};

}  // namespace vtc::rules::removed_script_api
