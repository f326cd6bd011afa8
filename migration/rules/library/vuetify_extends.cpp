#include <algorithm>

#include "migration/audit/library/vuetify.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::vuetify_extends {

static bool is_component(const js::Node* node, const Context& context) {
  if (!js::is(node, js::Kind::identifier)) return false;
  const Value value = context.script().evaluate(node);
  const bool is_named = value.exported.size() > 1 && value.exported[0] == 'V' && is_upper(value.exported[1]);
  return value.kind == Value::Kind::library && project::package_of(value.file) == "vuetify" &&
         (is_named || contains(value.file, "/components/V"));
}

static Draft& report(const js::Node& base, Context& context) {
  return context.report(base.span, "`{}` now works in `setup`, which a component does not inherit",
                        {js::name_of(&base)});
}

// Nothing but these can be given without a view of the component's insides.
static bool only_sets_props(const js::Node& options) {
  const js::Nodes items = js::items_of(&options);
  return std::all_of(items.begin(), items.end(), [](const js::Node* item) {
    const std::string_view name = js::is(item, js::Kind::property) ? js::key_of(*js::as<js::Property>(item)) : "";
    return name == "name" || name == "extends" || name == "props";
  });
}

static void check_option(const Option& option, Context& context) {
  if ((option.name != "extends" && option.name != "mixins") || !context.mentions("vuetify")) return;
  const std::optional<UsedLibrary> library = used_library("vuetify", context);
  const js::Node* const options = option.definition->options.node;
  if (!library || js::find_property(options, "setup") != nullptr) return;
  for (const js::Node* mixin : js::items_of(option.value())) {
    if (is_component(mixin, context)) report(*mixin, context);
  }
  if (!is_component(option.value(), context)) return;
  Draft& draft = report(*option.value(), context);
  if (!only_sets_props(*options) || (option.definition->is_default_export && context.model().root() != nullptr)) return;
  FixDraft& fix = library_fix(context, *library).assuming("its users pass only props that Vuetify 3 has");
  ScriptEditor(context, fix)
      .add_option(*options, "setup", context.format("setup: {}.setup", {js::name_of(option.value())}));
  draft.fix(fix);
}

// `VBtn.extend()` and `VBtn.options`
static void check_member(const js::Member& access, Context& context) {
  const std::string_view name = js::member_name(&access);
  if (context.mentions("vuetify") && is_component(access.object, context))
    context.report(access.span, "`{}` is no longer a constructor with `{}`", {js::name_of(access.object), name})
        .behaviour("reads the base's options", "gives undefined");
}

extern constexpr Rule rule{
    .id = "vuetify-extends",
    .severity = Severity::error,
    .summary = "A component extends one of Vuetify's",
    .explanation =
        "Vuetify 3's components keep their state and their render function in `setup`, and have no methods or computed "
        "values to override. The fix passes `setup` on where the component only sets a name and props.",
    .vue2 = "inherits the component",
    .vue3 = "inherits its props alone, and renders nothing",
    .advice =
        "Render the component in a template, with `v-bind=\"$attrs\"` and your slots. For other default props alone, "
        "use "
        "`aliases` and `defaults` of `createVuetify`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><Panel>Late</Panel></v-app></template>
<script>
import { VCard } from 'vuetify/lib'
const Panel = { extends: VCard }
export default { components: { Panel } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><Panel>Late</Panel></v-app></template>
<script>
import { VCard } from 'vuetify/components'
const Panel = { extends: VCard, setup: VCard.setup }
export default { components: { Panel } }
</script>)vue"},
    .on_option = check_option,
    .on_named_member = {check_member, {"extend", "options"}},
};

}  // namespace vtc::rules::vuetify_extends
