#include "analysis/project/project.h"
#include "common/html/tags.h"
#include "common/js/query.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::component_shadows_element {

// The names that `is` spells out, also as the branches of a condition.
static List<std::string_view> named_tags(const Attribute& is, Arena& arena) {
  if (is.is_static()) return {arena, {is.value}};
  List<std::string_view> tags;
  List<const js::Node*> pending(arena, {is.value_syntax()});
  while (!pending.empty()) {
    const js::Node* const node = pending.back();
    pending.pop_back();
    const auto* const logical = js::as<js::Binary>(node);
    if (const auto tag = js::string_of(node)) tags.push_back(arena, *tag);
    if (const auto* choice = js::as<js::Conditional>(node))
      pending.append(arena, {arena, {choice->alternate, choice->consequent}});
    if (logical != nullptr && js::is_logical(logical->op)) pending.push_back(arena, logical->right);
  }
  return tags;
}

static bool is_registered(std::string_view tag, const Context& context) {
  const project::Resolution found = context.find_tag(tag);
  return found.registration != nullptr || found.component == &context.component();
}

static void check_dynamic(const Element& element, Context& context) {
  for (const std::string_view tag : named_tags(*element.is, context.arena())) {
    if (!html::vue2::is_reserved_tag(tag) || !is_registered(tag, context)) continue;
    Draft& draft =
        context.report(element.is->span, "`{}` now means the component `{}`", {tag, capitalize(context.arena(), tag)});
    const bool is_constant = element.is->is_static() || js::string_of(element.is->value_syntax());
    if (is_constant && html::vue3::is_native_tag(tag) && (!html::vue3::is_void_tag(tag) || element.self_closing)) {
      rename(context, draft.fix("Write the element"), element, tag)
          .remove(*element.is)
          .assuming(element.find(Directive::model) != nullptr
                        ? "`v-model` may store the field's value, where Vue 2 stored the event"
                        : "");
    }
    return;
  }
}

static void check(const Element& element, Context& context) {
  if (element.is != nullptr && element.is_named("component")) return check_dynamic(element, context);
  // Vue 2 takes <Text> or <Switch> for SVG in any letter case, and knows a few elements that HTML has dropped.
  if (element.is_native() && !html::vue3::is_native_tag(element.tag) && is_registered(element.tag, context)) {
    context.report(element.tag_span(), "<{}> now means the component of that name", {element.tag})
        .severity(Severity::warning);
  }
}

extern constexpr Rule rule{
    .id = "component-shadows-element",
    .severity = Severity::error,
    .summary = "A registered component now wins over the element of its name",
    .explanation =
        "Given `is=\"button\"`, Vue 2 looks for an element first. Vue 3 looks for a component first, and finds one "
        "called `Button`; a component of that name then renders itself without end. Write the element itself, or "
        "rename the component.",
    .vue2 = "renders the element",
    .vue3 = "renders the component",
    .advice = "Write the element's own tag, or register the component under a name that no element has.",
    .example = {R"vue(<!-- App.vue -->
<template><component :is="'header'">News</component></template>
<script>
import Header from './Header.vue'
export default { components: { Header } }
</script>
<!-- Header.vue -->
<template><h1>Home</h1></template>)vue",
                R"vue(<!-- App.vue -->
<template><header>News</header></template>
<script>
import Header from './Header.vue'
export default { components: { Header } }
</script>
<!-- Header.vue -->
<template><h1>Home</h1></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::component_shadows_element
