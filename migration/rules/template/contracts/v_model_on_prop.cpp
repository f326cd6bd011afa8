#include "migration/audit/facts/model_target.h"

namespace vtc::rules::v_model_on_prop {

static void check(const Attribute& model, Context& context) {
  if (model.directive != Directive::model || !assigns_prop(model, context)) return;
  const Reference& prop = *assigned_name(model);
  Draft& draft = context.report(model.span, "`v-model` cannot assign to the prop `{}`", {prop.name})
                     .explains_errors_in(model.span);
  if (!context.is_on_vue3()) write_to_internal_props(draft, {prop.span.begin, prop.span.begin});
}

extern constexpr Rule rule{
    .id = "v-model-on-prop",
    .severity = Severity::error,
    .summary = "v-model cannot assign to a prop",
    .explanation =
        "Vue 2 warns, and keeps the new value until the parent renders again. Vue 3's props are read-only, and its "
        "compiler rejects the binding. The fix keeps the old behaviour through the internal instance; a local "
        "copy or an event to the parent is the lasting cure.",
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
