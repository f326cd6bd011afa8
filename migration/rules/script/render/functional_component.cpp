#include "migration/audit/facts/render_call.h"
#include "migration/audit/rewriting/functional_render.h"

namespace vtc::rules::functional_component {

static void check(const Option& option, Context& context) {
  const js::Function* const render = render_function(option, context);
  if (render == nullptr || !is_functional(*option.definition)) return;
  const js::Property& functional = *js::find_property(option.definition->options.node, "functional");
  if (!context.script().scopes().holds(&functional)) return;
  Draft& draft = context.report(functional.span, "`functional` is gone, and `render` gets no context");
  give_instance_to_render(functional, *render, *option.definition, draft, context);
}

extern constexpr Rule rule{
    .id = "functional-component",
    .severity = Severity::error,
    .summary = "The functional option is gone",
    .explanation =
        "Vue 3 ignores `functional: true`, and calls `render` without `h` or a context. An ordinary component is now "
        "about as fast, so the fix makes it one: `props` becomes `$props`, `children` the default slot, and `data` "
        "`$attrs`.",
    .vue2 = "calls `render` with `h` and the context",
    .vue3 = "calls it with neither, so it throws",
    .advice =
        "Write a plain function `(props, { slots, attrs }) => h(...)`, or an ordinary component that reads `$props`, "
        "`$slots` and `$attrs`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><Unit name="kg" /></template>
<script>
const Unit = { functional: true, props: ['name'], render(h, { props }) { return h('i', props.name) } }
export default { components: { Unit } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><Unit name="kg" /></template>
<script>
import { h } from 'vue'
const Unit = { inheritAttrs: false, props: ['name'], render() { return h('i', this.$props.name) } }
export default { components: { Unit } }
</script>)vue"},
    .on_option = check,
};

}  // namespace vtc::rules::functional_component
