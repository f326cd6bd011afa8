#include <algorithm>

#include "migration/audit/script_subjects.h"

namespace vtc::rules::class_component {

static void check(const Script& script, Context& context) {
  const Definition* const first = std::find_if(script.definitions().begin(), script.definitions().end(),
                                               [](const Definition& each) { return each.is_class(); });
  if (first == script.definitions().end() || context.mentions("vue-facing-decorator")) return;
  const js::Class& type = *js::as<js::Class>(first->node);
  // Later releases of the decorators bring a base class of their own.
  if (type.base == nullptr || (context.is_on_vue3() && !script.evaluate(type.base).is_from("vue"))) return;
  context.report(type.name != nullptr ? type.name->span : type.base->span, "a class cannot extend Vue 3");
}

extern constexpr Rule rule{
    .id = "class-component",
    .severity = Severity::error,
    .summary = "A component is a class that extends `Vue`",
    .explanation =
        "`Vue` is no longer a constructor, and `vue-class-component` and `vue-property-decorator` have no stable "
        "release for Vue 3. This is work by hand, which is named once a file.",
    .vue2 = "makes a component of the class",
    .vue3 = "throws",
    .advice =
        "Write it with `defineComponent`: fields become `data`, getters `computed` and `@Prop`s `props`. To keep the "
        "class, import `Component` and `Vue` from `vue-facing-decorator`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p><PriceTag /></p></template>
<script>
import Vue from 'vue'
class PriceTag extends Vue.extend({ template: '<b>9</b>' }) {}
export default { components: { PriceTag } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p><PriceTag /></p></template>
<script>
import { defineComponent } from 'vue'
const PriceTag = defineComponent({ template: '<b>9</b>' })
export default { components: { PriceTag } }
</script>)vue"},
    .on_script = check,
};

}  // namespace vtc::rules::class_component
