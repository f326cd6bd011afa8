#include "migration/audit/rewriting/functional.h"

namespace vtc::rules::functional_template {

static void check(const Template& model, Context& context) {
  if (model.component == nullptr || !model.component->is_functional()) return;
  const Span attribute = model.component->template_block->find("functional")->span;
  Draft& draft = context.report(attribute, "a template can no longer be functional");
  FixDraft fix(&context.arena(), context.file(), "Make it an ordinary component");
  fix.vue3_only().remove(make_span(trim_end(model.source.substr(0, attribute.begin)).size(), attribute.end));
  if (replace_functional_context(context, fix)) draft.fix(fix);
}

extern constexpr Rule rule{
    .id = "functional-template",
    .severity = Severity::error,
    .summary = "Functional templates are gone",
    .explanation =
        "Vue 3 rejects `<template functional>`, and has no `props`, `data`, `listeners` or `parent` in a template. An "
        "ordinary component is as fast. The fix turns `inheritAttrs` off, as a functional component passes nothing on "
        "by itself. Vue 3 merges the static and bound classes of a caller, so a template that read only one kind gets "
        "both.",
    .vue2 = "renders with the functional context",
    .vue3 = "rejects the file",
    .advice =
        "Remove `functional`, and read the props by name, `$attrs` for `data` and `listeners`, and `<slot>` for "
        "`children`.",
    .example = {"<!-- App.vue -->\n"
                "<template functional><p>{{ props.label }}</p></template>\n"
                "<script>\n"
                "export default { props: { label: { default: 'New' } } }\n"
                "</script>\n",
                "<!-- App.vue -->\n"
                "<template><p>{{ label }}</p></template>\n"
                "<script>\n"
                "export default { props: { label: { default: 'New' } } }\n"
                "</script>\n"},
    .on_template = check,
};

}  // namespace vtc::rules::functional_template
