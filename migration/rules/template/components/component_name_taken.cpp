#include "analysis/project/project.h"
#include "common/html/tags.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::component_name_taken {

static bool is_new_built_in(std::string_view tag) {
  return tag == "Teleport" || tag == "teleport" || tag == "Suspense" || tag == "suspense" || tag == "BaseTransition" ||
         tag == "base-transition";
}

static void check(const Element& element, Context& context) {
  const std::string_view tag = element.tag;
  const bool is_built_in = is_new_built_in(tag);
  if (!element.is_component() || element.is != nullptr || (!is_built_in && !html::vue3::is_native_tag(tag))) return;
  const project::Resolution found = context.find_tag(tag);
  if (found.registration == nullptr && found.component == nullptr) return;

  const bool is_certain = found.registration != nullptr || !found.is_guess;
  Draft& draft = context
                     .report(element.tag_span(), "<{}> is now {}{}",
                             {tag, is_built_in ? "a component of Vue's own" : "an element",
                              is_certain ? "" : ": check whether a component of this name is registered"})
                     .severity(is_certain ? Severity::error : Severity::warning)
                     .certain_if(is_certain);
  if (found.registration == nullptr) return;
  const std::string_view registered = found.registration->name;
  FixDraft& fix = draft.fix("Name the component so that nothing else is meant");
  if (!is_built_in && registered == capitalize(context.arena(), tag)) {
    rename(context, fix, element, registered);
  } else {
    add_attribute(context, rename(context, fix, element, "component"), element, context.format("is=\"{}\"", {tag}));
  }
}

extern constexpr Rule rule{
    .id = "component-name-taken",
    .severity = Severity::error,
    .summary = "A component has the name of a new element or built-in component",
    .explanation =
        "Vue 3 knows more elements than Vue 2, those of MathML among them, and adds <Teleport> and <Suspense>. Such a "
        "tag no longer finds the component that is registered under its name.",
    .vue2 = "renders the registered component",
    .vue3 = "renders the element or its own component",
    .advice = "Register the component under another name, and use that as its tag.",
    .example = {R"vue(<!-- App.vue -->
<template><div><maction /></div></template>
<script>
import Maction from './Maction.vue'
export default { components: { Maction } }
</script>
<!-- Maction.vue -->
<template><button>More</button></template>)vue",
                R"vue(<!-- App.vue -->
<template><div><Maction /></div></template>
<script>
import Maction from './Maction.vue'
export default { components: { Maction } }
</script>
<!-- Maction.vue -->
<template><button>More</button></template>)vue"},
    .on_element = check,
};

}  // namespace vtc::rules::component_name_taken
