#include <algorithm>

#include "analysis/project/asset_key.h"
#include "analysis/project/project.h"
#include "migration/audit/context.h"

namespace vtc::rules::directive_hooks {

// `update` ran once the element itself was patched. Of Vue 3's hooks only `updated` sees that, so `beforeUpdate` is
// the second choice.
static std::string_view new_name(std::string_view hook, bool has_both_updates) {
  if (hook == "bind") return "beforeMount";
  if (hook == "inserted") return "mounted";
  if (hook == "unbind") return "unmounted";
  return hook == "update" && has_both_updates ? "beforeUpdate" : "updated";
}

static void rename_hooks(const project::DirectiveDefinition& directive, Draft& draft, const Context& context) {
  const auto has = [&directive](std::string_view name) {
    return std::any_of(directive.old_hooks.begin(), directive.old_hooks.end(),
                       [name](const project::DirectiveHook& hook) { return hook.name == name; });
  };
  const bool has_both_updates = has("update") && has("componentUpdated");
  FixDraft& fix = draft.fix("Rename the hooks").vue3_only();
  if (has_both_updates) fix.assuming("`update` may run before the element is patched");
  if (!directive.removed_argument.empty()) fix.assuming("what the hooks read from their arguments is changed too");
  for (const project::DirectiveHook& hook : directive.old_hooks) {
    const std::string_view name = new_name(hook.name, has_both_updates);
    fix.replace_in(directive.file, hook.key, hook.is_shorthand ? context.format("{}: {}", {name, hook.name}) : name);
  }
}

static void check(const Attribute& attribute, Context& context) {
  if (attribute.directive != Directive::custom) return;
  const std::string_view name = attribute.directive_name;
  const project::DirectiveDefinition* const directive =
      context.project().find_directive(context.file(), context.own_summary(), name, context.arena());
  if (directive == nullptr || directive->file.empty()) {
    context
        .report(attribute.name_span, "the definition of `v-{}` was not found: check that it has Vue 3's hooks", {name})
        .severity(Severity::info)
        .possible()
        .grouped_by(project::asset_key(name, context.arena()));
    return;
  }
  // One that has both kinds of hook was written for both versions.
  if (directive->has_vue3_hooks && !directive->old_hooks.empty()) return;
  if (!directive->old_hooks.empty()) {
    const project::DirectiveHook& first = directive->old_hooks.front();
    Draft& draft = context.report(attribute.name_span, "`{}` is no longer a hook of a directive", {first.name})
                       .caused_by(directive->file, first.key);
    rename_hooks(*directive, draft, context);
  }
  if (!directive->removed_argument.empty()) {
    context.report(attribute.name_span, "the hooks of `v-{}` no longer receive this", {name})
        .behaviour("has `vnode.context`, `vnode.componentInstance` and `binding.expression`",
                   "has only `binding.instance`")
        .caused_by(directive->file, directive->removed_argument);
  }
}

extern constexpr Rule rule{
    .id = "directive-hooks",
    .severity = Severity::error,
    .summary = "The hooks of a custom directive have new names and arguments",
    .explanation =
        "Vue 3 silently ignores `bind`, `inserted`, `update`, `componentUpdated` and `unbind`. They are now "
        "`beforeMount`, `mounted`, `beforeUpdate`, `updated` and `unmounted`. The component is `binding.instance`, "
        "no longer `vnode.context`, and `binding.expression` is gone.",
    .vue2 = "calls the hook",
    .vue3 = "never calls it",
    .advice =
        "Name the hooks `beforeMount`, `mounted`, `updated` and `unmounted`, and read the component from "
        "`binding.instance`.",
    .example = {R"vue(<!-- App.vue -->
<template><p v-tip="'Help'">?</p></template>
<script>
export default { directives: { tip: { inserted(element, { value }) { element.title = value } } } }
</script>)vue",
                R"vue(<!-- App.vue -->
<template><p v-tip="'Help'">?</p></template>
<script>
export default { directives: { tip: { mounted(element, { value }) { element.title = value } } } }
</script>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::directive_hooks
