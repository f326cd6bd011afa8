#include "migration/audit/library/tag_plan.h"

namespace vtc::rules::library_tag {

static void check(const Template& model, Context& context) {
  if (used_libraries(context).empty()) return;
  LiteralFinder finder(context, LiteralFinder::Reach::assignments);
  for (const Element* element : model.elements) {
    const std::optional<LibraryTag> tag = audit::library_tag(*element, context);
    if (!tag || tag->entry->change == nullptr) continue;
    for (const PropStep& step : plan_tag(*tag, finder, context)) {
      if (step.kind == PropStep::Kind::tag) report_step(step, *tag, context);
    }
  }
}

extern constexpr Rule rule{
    .id = "library-tag",
    .severity = Severity::error,
    .summary = "A UI library's component has another name, or is gone",
    .explanation =
        "Vue 3 renders a tag that it cannot resolve as an unknown element. The fix renames the tag together with its "
        "props, events and slots.",
    .vue2 = "renders the library's component",
    .vue3 = "renders an unknown element",
    .advice = "Use another component of the successor, or write your own.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-menu><el-submenu index="1">More</el-submenu></el-menu></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-menu><el-sub-menu index="1">More</el-sub-menu></el-menu></template>)vue"},
    .on_template = check,
};

}  // namespace vtc::rules::library_tag
