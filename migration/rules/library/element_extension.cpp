#include "migration/audit/facts/libraries.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::element_extension {

static void check_base(const js::Node& base, Context& context) {
  const Value value = context.script().evaluate(&base);
  if (value.kind != Value::Kind::library) return;
  const bool is_component = (value.is_from("element-ui") || value.is_from("element-plus")) && !value.exported.empty();
  if (is_component && used_library("element-ui", context))
    context.report(base.span, "`{}` of Element Plus cannot be extended", {context.text(base.span)});
}

static void check(const Option& option, Context& context) {
  if (option.name == "extends") check_base(*option.value(), context);
  if (option.name != "mixins") return;
  for (const js::Node* mixin : js::items_of(option.value())) {
    if (mixin != nullptr) check_base(*mixin, context);
  }
}

extern constexpr Rule rule{
    .id = "element-extension",
    .severity = Severity::error,
    .summary = "A component cannot extend one of Element Plus",
    .explanation = "Their state and their rendering come from `setup`, which `extends` and `mixins` do not pass on.",
    .vue2 = "renders the library's component, with the changes",
    .vue3 = "renders nothing",
    .advice =
        "Render the library's component in a template, with the changed defaults as its props and then "
        "`v-bind=\"$attrs\"`. Write those props as Element Plus takes them.",
    .example = {R"vue(<!-- src/App.vue -->
<template><Alarm>Late</Alarm></template>
<script>
import { Tag } from 'element-ui'
export default { components: { Alarm: { extends: Tag, props: { type: { default: 'danger' } } } } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><Alarm>Late</Alarm></template>
<script>
export default { components: { Alarm: { template: '<el-tag type="danger"><slot /></el-tag>' } } }
</script>)vue"},
    .on_option = check,
};

}  // namespace vtc::rules::element_extension
