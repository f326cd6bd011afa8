#include <algorithm>

#include "analysis/project/project.h"
#include "common/js/query.h"
#include "migration/audit/facts/child.h"
#include "migration/audit/rewriting/listener_spreads.h"

namespace vtc::rules::listeners_object {

static const Attribute* as_spread(const Reference& reference) {
  const Attribute* const attribute = reference.expression->attribute;
  return attribute != nullptr && attribute->spreads(Directive::on) && attribute->value_syntax() == reference.node
             ? attribute
             : nullptr;
}

static bool is_listeners(const Reference& reference) {
  return reference.name == "$listeners" && reference.is_on_instance();
}

// `v-on="$listeners"`.
static void check_spreads(const Template& model, Context& context) {
  List<const Attribute*> spreads;
  for (const Expression* expression : model.expressions) {
    const List<Reference>& names = expression->references;
    if (names.size() == 1 && is_listeners(names.front()) && as_spread(names.front()) != nullptr)
      spreads.push_back(context.arena(), expression->attribute);
  }
  if (spreads.empty()) return;
  const std::optional<FixDraft> fix = replace_listener_spreads(spreads, context);
  for (const Attribute* spread : spreads) {
    Draft& draft = context.report(spread->expression->references.front().span, "`$listeners` is undefined");
    if (fix) draft.fix(*fix);
    if (!listeners_still_arrive(*spread, context)) continue;
    draft.severity(Severity::warning);
    if (context.component().keeps_attrs.exists() || spread->element->is_rendered_root()) {
      draft.behaviour("binds the parent's listeners", "warns on every render; the listeners come with the attributes");
    } else {
      draft.behaviour("binds the parent's listeners here", "binds them here and on the root, so they run twice");
    }
  }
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
  const bool has_native = context.callers(component).native_events.contains(event);
  draft.fix("Read the listener from the attributes")
      .assuming(has_native ? "a listener with `.native` may count too" : "")
      .vue3_only()
      .replace(access.span, context.arena().concat({is_kept_out ? "($.vnode.props || {})." : "$attrs.", prop}));
}

static void check(const Reference& reference, Context& context) {
  if (!is_listeners(reference) || as_spread(reference) != nullptr) return;
  Draft& draft = context.report(reference.span, "`$listeners` is undefined");
  if (js::owner_of(reference.parent) == reference.node) check_access(*reference.parent, draft, context);
}

extern constexpr Rule rule{
    .id = "listeners-object",
    .severity = Severity::error,
    .summary = "$listeners is gone",
    .explanation =
        "Vue 3 keeps the parent's listeners in `$attrs`, under names such as `onClick`, and puts them on the root "
        "unless `inheritAttrs` is false. Those for events in `emits` are left out. The fix re-emits those, and the "
        "ones that callers listen to.",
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
    .on_template = check_spreads,
    .on_reference = check,
};

}  // namespace vtc::rules::listeners_object
