#include "migration/audit/context.h"

namespace vtc::rules::transition_attribute {

static void check(const Attribute& attribute, Context& context) {
  const std::string_view name = attribute.target();
  if ((name != "class" && name != "style" && name != "id") || !attribute.element->is_named("transition")) return;
  context.report(attribute.span, "`{}` now applies to the child of the <transition>", {attribute.name})
      .fix("Remove the attribute")
      .remove(attribute);
}

extern constexpr Rule rule{
    .id = "transition-attribute",
    .severity = Severity::warning,
    .summary = "A class, style or id on <transition> now reaches its child",
    .explanation = "Vue 2 ignores what is no prop of the transition. Vue 3 passes it on like any component.",
    .vue2 = "ignores the attribute",
    .vue3 = "puts it on the child",
    .advice = "Remove the attribute, or move it to the child if it should apply.",
    .example = {R"(<p><transition class="wide"><b>Hi</b></transition></p>)",
                "<p><transition><b>Hi</b></transition></p>"},
    .on_attribute = check,
};

}  // namespace vtc::rules::transition_attribute
