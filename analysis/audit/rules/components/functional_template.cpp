#include <algorithm>

#include "analysis/audit/context.h"
#include "analysis/project/component.h"
#include "common/js/query.h"

namespace vtc::audit::rules::functional_template {

struct Rewrite {
  Span span;
  std::string_view code;  // Empty if an ordinary component has nothing like it.
};

static bool declares_no_props(const project::Component& component) {
  return component.is_fully_known &&
         std::none_of(component.members.begin(), component.members.end(),
                      [](const auto& member) { return member.value.kind == project::MemberKind::prop; });
}

static Rewrite rewrite_of(const Reference& reference, const Context& context) {
  const std::string_view name = reference.name;
  const std::string_view member = js::member_name(reference.parent);
  const project::Component& own = context.component();
  // Without a `props` option, every attribute is a prop.
  if (name == "props") return {reference.span, declares_no_props(own) ? "$attrs" : "$props"};
  if (name == "parent") return {reference.span, "$parent"};
  if (name == "scopedSlots") return {reference.span, "$slots"};
  if (name == "listeners") return {reference.span, "$listeners"};
  if (name == "slots" && js::is(reference.parent, js::Kind::call)) return {reference.parent->span, "$slots"};
  if (name == "injections" && !member.empty()) return {reference.parent->span, member};
  if (name != "data") return {};
  if (member == "attrs") return {reference.parent->span, "$attrs"};
  if (member == "class" || member == "style") return {reference.parent->span, context.format("$attrs.{}", {member})};
  // Vue 3 has merged these into the two above.
  return member == "staticClass" || member == "staticStyle" ? Rewrite{reference.parent->span, "null"} : Rewrite{};
}

static bool is_of_context(const Reference& reference) {
  constexpr std::string_view names[] = {"children", "data",  "injections",  "listeners",
                                        "parent",   "props", "scopedSlots", "slots"};
  return reference.is_on_instance() && std::find(std::begin(names), std::end(names), reference.name) != std::end(names);
}

static void check(const Template& model, Context& context) {
  if (model.component == nullptr || !model.component->is_functional()) return;
  const Span attribute = model.component->template_block->find("functional")->span;
  Draft& draft = context.report(attribute, "a template can no longer be functional");
  FixDraft fix(&context.arena(), context.file(), "Make it an ordinary component");
  fix.remove(make_span(trim_end(model.source.substr(0, attribute.begin)).size(), attribute.end));
  for (const Expression* expression : model.expressions) {
    for (const Reference& reference : expression->references) {
      if (!is_of_context(reference)) continue;
      const Rewrite rewrite = rewrite_of(reference, context);
      if (rewrite.code.empty()) return;
      fix.replace(rewrite.span, rewrite.code);
    }
  }
  draft.fix(fix).vue3_only().assuming("the attributes and listeners of callers may reach the root element");
}

extern constexpr Rule rule{
    .id = "functional-template",
    .severity = Severity::error,
    .summary = "Functional templates are gone",
    .explanation =
        "Vue 3 rejects `<template functional>`, and has no `props`, `data`, `listeners` or `parent` in a template. An "
        "ordinary component is as fast. It passes its attributes on to its root element, which a functional one does "
        "not.",
    .vue2 = "renders with the functional context",
    .vue3 = "rejects the file",
    .example = {"<!-- App.vue -->\n"
                "<template functional><p>{{ props.label }}</p></template>\n"
                "<script>\n"
                "export default { props: { label: { default: 'New' } } }\n"
                "</script>\n",
                "<!-- App.vue -->\n"
                "<template><p>{{ $props.label }}</p></template>\n"
                "<script>\n"
                "export default { props: { label: { default: 'New' } } }\n"
                "</script>\n"},
    .on_template = check,
};

}  // namespace vtc::audit::rules::functional_template
