#include "common/base/name_table.h"
#include "migration/audit/rewriting/create_element.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::removed_script_api {

static Draft& report(Span span, std::string_view message, std::string_view name, Context& context) {
  return context.report(span, message, {name}).grouped_by(context.format("{} {}", {name, context.file()}));
}

static void check_hook(const Option& option, Context& context) {
  if (option.name != "beforeDestroy" && option.name != "destroyed") return;
  const Span key = option.property->key->span;
  Draft& draft = report(key, "`{}` is no longer a lifecycle hook", option.name, context)
                     .certain_if(option.definition->is_certain)
                     .behaviour("calls the hook", "never calls it");
  if (context.text(key) != option.name) return;
  const std::string_view successor = option.name == "destroyed" ? "unmounted" : "beforeUnmount";
  draft.fix(context.format("Use `{}`", {successor}))
      .vue3_only()
      .replace(key, option.property->shorthand ? context.format("{}: {}", {successor, option.name}) : successor);
}

static void check_member(const js::Member& access, Context& context) {
  static constexpr NameTable removed{{"$children", "$createElement", "$delete", "$destroy", "$listeners", "$off", "$on",
                                      "$once", "$scopedSlots", "$set", "$vnode"}};
  const std::string_view name = js::member_name(&access);
  if (!removed.contains(name)) return;
  const Instance instance = context.script().instance(access.object);
  if (instance.kind != Instance::Kind::own) return;
  const Span span = access.property->span;
  Draft& draft = report(span, "`this.{}` is undefined", name, context).certain_if(instance.is_certain());
  if (name == "$createElement") replace_create_element(access, draft, context);
  if (context.text(span) == "$scopedSlots") draft.fix("Use `$slots`").vue3_only().replace(span, "$slots");
}

extern constexpr Rule rule{
    .id = "removed-script-api",
    .severity = Severity::error,
    .summary = "The script uses a hook or a member of the instance that is gone",
    .explanation =
        "`beforeDestroy` and `destroyed` are now `beforeUnmount` and `unmounted`. `$on`, `$off`, `$once`, `$set`, "
        "`$delete`, `$listeners`, `$scopedSlots`, `$children`, `$destroy`, `$createElement` and `$vnode` no longer "
        "exist.",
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
    .on_option = check_hook,
    .on_member = check_member,
};

}  // namespace vtc::rules::removed_script_api
