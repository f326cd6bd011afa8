#include "migration/audit/library/tag_plan.h"
#include "migration/audit/library/wrappers.h"

namespace vtc::rules::library_prop {

static void check(const Template& model, Context& context) {
  if (used_libraries(context).empty()) return;
  LiteralFinder finder(context, LiteralFinder::Reach::assignments);
  for (const Element* element : model.elements) {
    const std::optional<LibraryTag> tag = receiving_tag(*element, context);
    if (!tag) continue;
    for (const PropStep& step : plan_tag(*tag, finder, context)) {
      if (step.kind != PropStep::Kind::tag) report_step(step, *tag, context);
    }
  }
}

extern constexpr Rule rule{
    .id = "library-prop",
    .severity = Severity::error,
    .summary = "A prop of a UI library's component has another name, value or default, or is gone",
    .explanation =
        "A prop that a component does not declare becomes an attribute of its root element, with no error. The same "
        "goes for the prop behind `v-model` or `.sync`. A changed default is reported until package.json names the "
        "successor. The rule follows attributes through a component that hands on its `$attrs`.",
    .vue2 = "the component reads the prop",
    .vue3 = "the successor does not read it so",
    .advice = "Remove the prop, and get its effect from the successor's props, its slots or a style.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-dialog :visible.sync="shown">Sure?</el-dialog></template>
<script>export default { data: () => ({ shown: true }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-dialog v-model="shown">Sure?</el-dialog></template>
<script>export default { data: () => ({ shown: true }) }</script>)vue"},
    .on_template = check,
};

}  // namespace vtc::rules::library_prop
