#include "migration/audit/facts/model_target.h"

namespace vtc::rules::v_model_on_prop {

static void check(const Attribute& model, Context& context) {
  if (model.directive != Directive::model || !assigns_prop(model, context)) return;
  context.report(model.span, "`v-model` cannot assign to the prop `{}`", {assigned_name(model)->name})
      .explains_errors_in(model.span);
}

extern constexpr Rule rule{
    .id = "v-model-on-prop",
    .severity = Severity::error,
    .summary = "v-model cannot assign to a prop",
    .explanation =
        "Vue 2 warns, and keeps the new value until the parent renders again. Vue 3's props are read-only, and its "
        "compiler rejects the binding. Bind a local copy, or emit the change to the parent.",
    .vue2 = "changes the component's copy of the prop",
    .vue3 = does_not_compile,
    .advice = "Bind a copy in `data`, or a computed value whose setter emits the change to the parent.",
    .example = {R"vue(<!-- App.vue -->
<template><p><input v-model="title">{{ title }}</p></template>
<script>export default { props: { title: { default: 'Draft' } } }</script>)vue",
                R"vue(<!-- App.vue -->
<template><p><input v-model="edited">{{ edited }}</p></template>
<script>
export default {
  props: { title: { default: 'Draft' } },
  data() { return { edited: this.title } },
}
</script>)vue"},
    .on_attribute = check,
};

}  // namespace vtc::rules::v_model_on_prop
