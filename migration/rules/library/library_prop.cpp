#include "analysis/project/project.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/tag_plan.h"

namespace vtc::rules::library_prop {

static void check(const Element& element, Context& context) {
  const std::optional<LibraryTag> tag = audit::library_tag(element, context);
  if (!tag) return;
  for (const PropStep& step : plan_tag(*tag, context)) {
    if (step.kind != PropStep::Kind::tag) report_step(step, *tag, context);
  }
}

// A directive of the library, or an attribute that one reads, on any element.
static void check_attribute(const Attribute& attribute, Context& context) {
  for (const UsedLibrary& library : used_libraries(context)) {
    const bool is_directive = attribute.directive == Directive::custom;
    const std::string_view name =
        is_directive ? context.format("v-{}", {attribute.directive_name}) : attribute.target();
    catalogue::Match match = library->attributes.find(name, context.arena());
    if (!match || (is_directive && context.project().find_directive(context.file(), context.own_summary(),
                                                                    attribute.directive_name, context.arena())))
      continue;
    if (!match->values.empty()) match = match->values.find(constant_of(attribute).value_or(""), context.arena());
    if (!match || match->is_silent()) continue;

    const bool is_value = library->attributes.find(name, context.arena()).change != match.change;
    const std::string_view successor = match.fill(match->to, context.arena());
    const std::string_view subject = context.format("`{}`", {is_value ? context.text(attribute.span) : name});
    Draft& draft = report_change(context, library, *match.change, attribute.span,
                                 change_message(context, library, *match.change, subject, successor));
    if (!may_fix(library, *match.change)) continue;
    const std::size_t begin = attribute.name_span.begin + attribute.name.find(name);
    const Span old = is_value ? attribute.value_span : make_span(begin, begin + name.size());
    if (match->drops) draft.fix(library_fix(context, library).assuming(match->assuming).remove(attribute));
    if (!successor.empty() && (attribute.is_static() || !is_value))
      draft.fix(library_fix(context, library).assuming(match->assuming).replace(old, successor));
  }
}

extern constexpr Rule rule{
    .id = "library-prop",
    .severity = Severity::error,
    .summary = "A prop of a UI library's component has another name, value or default, or is gone",
    .explanation =
        "A prop that a component does not declare becomes an attribute of its root element, with no error. The same "
        "goes for the prop behind `v-model` or `.sync`. A changed default is reported until package.json names the "
        "successor.",
    .vue2 = "the component reads the prop",
    .vue3 = "the successor does not read it so",
    .advice = "Remove the prop, and get its effect from the successor's props, its slots or a style.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-dialog :visible.sync="shown">Sure?</el-dialog></template>
<script>export default { data: () => ({ shown: true }) }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-dialog v-model="shown">Sure?</el-dialog></template>
<script>export default { data: () => ({ shown: true }) }</script>)vue"},
    .on_element = check,
    .on_attribute = check_attribute,
};

}  // namespace vtc::rules::library_prop
