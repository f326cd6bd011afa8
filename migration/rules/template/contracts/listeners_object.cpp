#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::listeners_object {

static bool declares_any_event(const project::Component& component, Arena& arena) {
  const NameMap<project::Event> events = component.events(arena);
  return std::any_of(events.begin(), events.end(), [](const auto& entry) { return entry.value.is_declared; });
}

// `v-on="$listeners"`.
static void check_spread(const Attribute& spread, Draft& draft, const Context& context) {
  const project::Component& component = context.component();
  const Attribute* const bound = spread.element->find_spread(Directive::bind);
  const bool binds_attrs = bound != nullptr && bound->spreads_instance_member("$attrs");
  const bool inherits = !component.keeps_attrs.exists();
  const bool is_root = spread.element->is_rendered_root();
  const bool still_arrive = binds_attrs || (is_root && inherits);

  FixDraft fix(&context.arena(), context.file(), "Let `$attrs` carry the listeners");
  fix.vue3_only();
  if (declares_any_event(component, context.arena()))
    fix.assuming("no listener for an event in `emits` needs to be passed on");
  if (still_arrive) {
    draft.severity(Severity::warning)
        .behaviour("binds the parent's listeners", "warns on every render; the listeners come with the attributes");
    fix.remove(spread);
  } else if (bound == nullptr) {
    fix.replace(spread.span, "v-bind=\"$attrs\"").assuming("the element may get the component's other attributes too");
  } else {
    return;
  }
  if (inherits && !is_root) {
    if (still_arrive)
      draft.behaviour("binds the parent's listeners here", "binds them here and on the root, so they run twice");
    if (!ScriptEditor(context, fix).add_option("inheritAttrs", "inheritAttrs: false")) return;
    fix.in_group("inheritAttrs", context.file())
        .assuming("the component's attributes may go to this element in place of the root");
  }
  draft.fix(fix);
}

// `$listeners.save`.
static void check_access(const js::Node& access, Draft& draft, const Context& context) {
  draft.behaviour("gives the parent's listener", "throws");
  const std::string_view event = js::member_name(&access);
  const std::string_view prop = listener_prop(event, context.arena());
  const project::Component& component = context.component();
  if (event.empty() || !std::all_of(prop.begin(), prop.end(), is_word)) return;
  // `$attrs` lacks the listeners of declared events, and an emitted event is about to be declared.
  const bool is_kept_out = declares_event(component, event, context.arena()) || emitted_event(component, event);
  draft.fix("Read the listener from the attributes")
      .vue3_only()
      .replace(access.span, context.arena().concat({is_kept_out ? "($.vnode.props || {})." : "$attrs.", prop}));
}

static void check(const Reference& reference, Context& context) {
  if (reference.name != "$listeners" || !reference.is_on_instance()) return;
  Draft& draft = context.report(reference.span, "`$listeners` is undefined");
  const Attribute* const attribute = reference.expression->attribute;
  if (attribute != nullptr && attribute->spreads(Directive::on) && attribute->value_syntax() == reference.node) {
    check_spread(*attribute, draft, context);
  } else if (js::owner_of(reference.parent) == reference.node) {
    check_access(*reference.parent, draft, context);
  }
}

extern constexpr Rule rule{
    .id = "listeners-object",
    .severity = Severity::error,
    .summary = "$listeners is gone",
    .explanation =
        "Vue 3 keeps the parent's listeners in `$attrs`, under names such as `onClick`, and puts them on the root "
        "unless `inheritAttrs` is false. Those for events in `emits` are left out.",
    .vue2 = "holds the parent's listeners",
    .vue3 = "gives undefined, so no listener is passed on",
    .advice =
        "Pass the listeners on with `v-bind=\"$attrs\"`, and read one as `$attrs.onSave`. Re-emit the events that are "
        "in `emits`.",
    .example = {R"vue(<!-- App.vue -->
<template><ToolButton @click="log('pressed')" /></template>
<script>
import ToolButton from './ToolButton.vue'
export default { components: { ToolButton }, methods: { log } }
</script>
<!-- ToolButton.vue -->
<template><p><button v-on="$listeners">Run</button></p></template>
<script>export default { inheritAttrs: false }</script>)vue",
                R"vue(<!-- App.vue -->
<template><ToolButton @click="log('pressed')" /></template>
<script>
import ToolButton from './ToolButton.vue'
export default { components: { ToolButton }, methods: { log } }
</script>
<!-- ToolButton.vue -->
<template><p><button v-bind="$attrs">Run</button></p></template>
<script>export default { inheritAttrs: false }</script>)vue"},
    .on_reference = check,
};

}  // namespace vtc::rules::listeners_object
