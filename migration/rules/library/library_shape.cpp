#include "migration/audit/library/literals.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/shapes.h"

namespace vtc::rules::library_shape {

static void check(const Template& model, Context& context) {
  if (used_libraries(context).empty()) return;
  NameMap<bool> checked;  // Several tags may be given one literal.
  for (const Element* element : model.elements) {
    const std::optional<LibraryTag> tag = audit::library_tag(*element, context);
    if (!tag) continue;
    for (const Attribute& attribute : element->attributes) {
      const std::string_view name = prop_name(attribute, context.arena());
      const catalogue::Match match = tag->find(tag->entry->props, name, context);
      if (!match || match->keys.empty() || attribute.expression == nullptr) continue;

      const std::string_view owner = context.format("`{}` of <{}>", {name, element->tag});
      const Literals literals = literals_behind(attribute, context);
      for (const js::Node* literal : literals.nodes) {
        const std::string_view key = (Buffer(context.arena()) << literal->span.begin << name).view();
        if (std::exchange(checked.at(context.arena(), key), true)) continue;
        const bool is_inline = literal->span.begin >= attribute.span.begin && literal->span.end <= attribute.span.end;
        check_shape(literal, *match.change, tag->library, owner, is_inline ? "" : "no other code reads the old key",
                    context);
      }
      if (literals.is_complete || match->check.empty()) continue;
      doubt(context.report(attribute.span, "check the shape of {}, which is made out of sight", {owner}), tag->library)
          .advice(match->check);
    }
  }
}

extern constexpr Rule rule{
    .id = "library-shape",
    .severity = Severity::error,
    .summary = "The objects given to a UI library's component need other keys",
    .explanation =
        "Headers, columns, items and rules are objects whose keys the library reads. The rule follows the prop to the "
        "literals in the template and in the component's script.",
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
