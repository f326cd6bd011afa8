#include <algorithm>

#include "migration/audit/facts/libraries.h"

namespace vtc::rules::antd_scoped_class {

// They render their content beside a popup, and so have no one root to hand a style's scope to.
static bool is_popup(std::string_view tag) {
  return is_spelling_of(tag, "a-dropdown") || is_spelling_of(tag, "a-tooltip") || is_spelling_of(tag, "a-popover") ||
         is_spelling_of(tag, "a-popconfirm");
}

static bool may_have_scoped_rule(std::string_view name, const Context& context) {
  if (context.mentions(context.format(":deep(.{}", {name})) || !context.app().styles_class(name, context.file()))
    return false;
  const auto& sheets = context.document().stylesheets();
  return std::any_of(sheets.begin(), sheets.end(), [&](const Stylesheet& sheet) {
    const std::string_view styles = sheet.span.in(sheet.source);
    return sheet.is_scoped && (contains(styles, name) || contains(styles, "@import"));
  });
}

static void check(const Element& element, Context& context) {
  std::string_view classes = element.is_component() ? trim(element.static_value("class")) : "";
  if (classes.empty() || !used_library("ant-design-vue", context) || context.is_on_vue3()) return;
  const project::Component* const child = context.resolve(element);
  if (child == nullptr || !std::any_of(child->markup.root_tags.begin(), child->markup.root_tags.end(), is_popup))
    return;
  while (!classes.empty()) {
    const std::string_view name = classes.substr(0, classes.find_first_of(" \t\r\n"));
    classes = trim_start(classes.substr(name.size()));
    if (!may_have_scoped_rule(name, context)) continue;
    context
        .report(context.span_of(name), "this file's scoped rules for `.{}` no longer reach <{}>, whose root is a popup",
                {name, element.tag})
        .possible();
  }
}

extern constexpr Rule rule{
    .id = "antd-scoped-class",
    .severity = Severity::warning,
    .summary = "A scoped style misses a component whose root is a dropdown, tooltip or popover",
    .explanation =
        "These have no single root element now. The class still arrives, but the scope of the style does not.",
    .vue2 = "applies the rule",
    .vue3 = "does not",
    .advice = "Select the class with `:deep(.name)` in the scoped style, or in the stylesheet that it imports.",
    .example = {R"vue(<!-- src/App.vue -->
<template><div><Help class="wide" /></div></template>
<script>
import Help from './Help.vue'
export default { components: { Help } }
</script>
<style scoped>.wide { padding-left: 9px }</style>
<!-- src/Help.vue -->
<template><a-dropdown><b>Help</b></a-dropdown></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><div><Help class="wide" /></div></template>
<script>
import Help from './Help.vue'
export default { components: { Help } }
</script>
<style scoped>:deep(.wide) { padding-left: 9px }</style>
<!-- src/Help.vue -->
<template><a-dropdown><b>Help</b></a-dropdown></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::antd_scoped_class
