#include "common/js/query.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/shapes.h"

namespace vtc::rules::library_shape {

// The texts of the script that a prop with new values is given.
static void check_values(const Attribute& attribute, const catalogue::Change& prop, const LibraryTag& tag,
                         LiteralFinder& finder, Context& context) {
  for (const project::Value& literal : finder.find(attribute).values) {
    const std::string_view value = js::string_of(literal.node).value_or("");
    const catalogue::Match match = value.empty() ? catalogue::Match{} : prop.values.find(value, context.arena());
    const bool is_inline = literal.module == &context.module() && attribute.span.contains(literal.node->span);
    if (!match || match->is_silent() || is_inline) continue;
    const std::string_view successor = match.fill(match->to, context.arena());
    const std::string_view subject =
        context.format("`{}` for `{}` of <{}>", {value, attribute.argument, tag.element->tag});
    Draft& draft = report_change(context, tag.library, *match.change, attribute.span,
                                 change_message(context, tag.library, *match.change, subject, successor));
    draft.caused_by(literal.module->path, literal.node->span).advice(prop.check);
    if (successor.empty() || !may_fix(tag.library, *match.change)) continue;
    FixDraft& fix = library_fix(context, tag.library).assuming("no other code relies on the text");
    draft.fix(fix.replace_in(literal.module->path, inside_quotes(*js::without_casts(literal.node)), successor));
  }
}

static void check(const Template& model, Context& context) {
  if (used_libraries(context).empty()) return;
  ShapeChecker checker(context);
  for (const Element* element : model.elements) {
    const std::optional<LibraryTag> tag = audit::library_tag(*element, context);
    if (!tag) continue;
    for (const Attribute& attribute : element->attributes) {
      const std::string_view name = prop_name(attribute, context.arena());
      const catalogue::Match match = tag->find(tag->entry->props, name, context);
      if (!match || attribute.expression == nullptr) continue;
      if (!match->values.empty() && !match->check.empty())
        check_values(attribute, *match.change, *tag, checker.finder(), context);
      if (match->keys.empty()) continue;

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
    .summary = "The objects given to a UI library's component need other keys or values",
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
