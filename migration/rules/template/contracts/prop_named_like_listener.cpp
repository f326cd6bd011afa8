#include "migration/audit/facts/child.h"

namespace vtc::rules::prop_named_like_listener {

static void check(const Attribute& binding, Context& context) {
  const std::string_view name = binding.directive == Directive::bind ? binding.target() : "";
  if (name.size() < 3 || !name.starts_with("on") || !is_upper(name[2])) return;
  const std::optional<Child> child = child_of(*binding.element, context);
  if (!child) return;
  const std::string_view kebab = hyphenate(context.arena(), name);
  const std::string_view event = kebab.substr(3);
  if (child->component == nullptr) {
    context
        .report(binding.name_span, "`{}` is also a listener: check whether <{}> emits `{}`", {name, child->tag, event})
        .severity(Severity::info)
        .possible()
        .grouped_by(child->group);
    return;
  }

  std::optional<project::Event> emitted = emitted_event(*child->component, event);
  if (!emitted) emitted = emitted_event(*child->component, camelize(context.arena(), event));
  if (!emitted) return;
  context.report(binding.name_span, "`{}` is also called when the component emits `{}`", {name, event})
      .certain_if(!child->is_guess)
      .related(emitted->emitted.file, emitted->emitted.span)
      .fix("Write the prop in kebab case")
      .assuming(child->component->has_prop(name) ? "" : "the component declares the prop")
      .replace(binding.argument_span, kebab);
}

extern constexpr Rule rule{
    .id = "prop-named-like-listener",
    .severity = Severity::warning,
    .summary = "A prop such as onPick is also a listener",
    .explanation =
        "On Vue 3 a listener is a prop whose name starts with `on` and a capital, so `$emit('pick')` calls whatever "
        "was passed as `:onPick`. Written as `:on-pick`, it stays a prop.",
    .vue2 = "only passes the function",
    .vue3 = "also calls it for the event",
    .advice = "Write the prop in kebab case, as in `:on-pick`, which `$emit` does not call.",
    .example = {R"vue(<!-- App.vue -->
<template><DayCell :onPick="log" /></template>
<script>
import DayCell from './DayCell.vue'
export default { components: { DayCell }, methods: { log } }
</script>
<!-- DayCell.vue -->
<template><button @click="onPick('called'); $emit('pick', 'emitted')">7</button></template>
<script>export default { props: ['onPick'] }</script>)vue",
                R"vue(<!-- App.vue -->
<template><DayCell :on-pick="log" /></template>
<script>
import DayCell from './DayCell.vue'
export default { components: { DayCell }, methods: { log } }
</script>
<!-- DayCell.vue -->
<template><button @click="onPick('called'); $emit('pick', 'emitted')">7</button></template>
<script>export default { props: ['onPick'] }</script>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::prop_named_like_listener
