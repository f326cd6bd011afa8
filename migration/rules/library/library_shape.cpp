#include "migration/audit/library/report.h"
#include "migration/audit/library/shapes.h"

namespace vtc::rules::library_shape {

static void check(const Template& model, Context& context) {
  if (used_libraries(context).empty()) return;
  ShapeChecker checker(context);
  for (const Element* element : model.elements) {
    const std::optional<LibraryTag> tag = audit::library_tag(*element, context);
    if (!tag) continue;
    for (const Attribute& attribute : element->attributes) {
      const std::string_view name = prop_name(attribute, context.arena());
      const catalogue::Match match = tag->find(tag->entry->props, name, context);
      if (!match || match->keys.empty() || attribute.expression == nullptr) continue;

      const std::string_view owner = context.format("`{}` of <{}>", {name, element->tag});
      const bool is_seen =
          checker.check(checker.finder().find(attribute), *match.change, {tag->library, owner, attribute.span});
      if (is_seen || match->check.empty()) continue;
      Draft& draft = context.report(attribute.span, "check the shape of {}, which is made out of sight", {owner});
      doubt(draft, tag->library).advice(match->check);
    }
  }
}

extern constexpr Rule rule{
    .id = "library-shape",
    .severity = Severity::error,
    .summary = "The objects given to a UI library's component need other keys",
    .explanation =
        "Headers, columns, items and rules are objects whose keys the library reads. The rule follows the prop to the "
        "literals in the template, in the component's script and in what that imports.",
    .vue2 = "the component reads the key",
    .vue3 = "the successor ignores it",
    .advice = "Remove the key, and get its effect from the successor's keys or slots.",
    .example = {R"vue(<!-- src/App.vue -->
<template><v-app><v-data-table :headers="[{ text: 'Name', value: 'name' }]" /></v-app></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><v-app><v-data-table :headers="[{ title: 'Name', key: 'name' }]" /></v-app></template>)vue"},
    .on_template = check,
};

}  // namespace vtc::rules::library_shape
