#include "common/js/query.h"
#include "migration/audit/library/literals.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::element_pagination {

static void check(const Template& model, Context& context) {
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  if (!library) return;
  LiteralFinder finder(context, LiteralFinder::Reach::first_values);
  for (const Element* element : model.elements) {
    const Attribute* const total = is_library_tag(element, "el-pagination", context) ? element->find("total") : nullptr;
    if (total == nullptr || !js::is_path(total->value_syntax()) || total->expression->references.empty()) continue;
    if (!total->expression->references.front().is_on_instance()) continue;
    const js::Node* const first =
        js::without_casts(finder.first_value_of(project::Value::of(context.module(), total->value_syntax())).node);
    if (!js::is(first, js::Kind::null) && js::name_of(first) != "undefined" && !js::string_of(first)) continue;
    context
        .report(total->span, "`{}` starts out as no number, and Element Plus renders no pagination without one",
                {total->value})
        .fix(surround_code(library_fix(context, *library), *total, "Number(", ") || 0"));
  }
}

extern constexpr Rule rule{
    .id = "element-pagination",
    .severity = Severity::warning,
    .summary = "A pagination of Element Plus needs a number for its total",
    .explanation = "While `total` is null, undefined or a text, the component warns and renders nothing.",
    .vue2 = "renders the pagination",
    .vue3 = "renders nothing",
    .advice = "Start the total at 0, and keep it a number.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-pagination layout="prev, next" :total="total" /></template>
<script>export default { data: () => ({ total: null }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-pagination layout="prev, next" :total="Number(total) || 0" /></template>
<script>export default { data: () => ({ total: null }) }</script>)vue"},
    .on_template = check,
};

}  // namespace vtc::rules::element_pagination
