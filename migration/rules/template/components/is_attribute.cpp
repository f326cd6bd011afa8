#include "migration/audit/facts/built_ins.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::is_attribute {

static void check(const Attribute& attribute, Context& context) {
  const Element& element = *attribute.element;
  if (attribute.directive == Directive::is) {
    context.report(attribute.span, "neither version has `v-is`: use `<component :is>`")
        .severity(Severity::warning)
        .behaviour("looks for a directive called `is`", "does the same");
  }
  if (&attribute != element.is || element.is_named("component") || attribute.value.empty()) return;
  if (attribute.is_static() && (attribute.value.starts_with("vue:") || is_vue2_built_in(attribute.value))) return;
  Draft& draft = context.report(attribute.span, "`is` no longer turns <{}> into a component", {element.tag})
                     .explains_errors_in(element.start_tag);
  rename(context, draft.fix("Use <component>"), element, "component");
}

extern constexpr Rule rule{
    .id = "is-attribute",
    .severity = Severity::error,
    .summary = "`is` picks a component only on <component>",
    .explanation =
        "On any other tag Vue 3 takes it for the attribute of customised built-in elements. `v-is`, which early Vue 3 "
        "had for this, is gone too.",
    .vue2 = "renders the component",
    .vue3 = "renders the tag, with an `is` attribute",
    .advice = "Write `<component :is=\"...\">`, or `is=\"vue:name\"` where the tag has to stay.",
    .example = {R"(<section is="Card"></section>)", R"(<component is="Card"></component>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::is_attribute
