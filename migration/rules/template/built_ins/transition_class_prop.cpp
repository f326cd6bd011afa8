#include "migration/audit/context.h"

namespace vtc::rules::transition_class_prop {

static void check(const Attribute& attribute, Context& context) {
  const std::string_view name = attribute.target();
  if (!name.ends_with("lass") || name == "class") return;
  const std::string_view prop = camelize(context.arena(), name);
  if (prop != "enterClass" && prop != "leaveClass" && prop != "appearClass") return;
  const Element& element = *attribute.element;
  if (!element.renders("transition") && !element.renders("transition-group")) return;

  const std::string_view phase = prop.substr(0, prop.find('C'));
  const std::string_view kebab = context.format("{}-from-class", {phase});
  const std::string_view camel = context.format("{}FromClass", {phase});
  if (element.find(kebab) != nullptr || element.find(camel) != nullptr) return;
  const std::string_view renamed = contains(name, '-') ? kebab : camel;
  context.report(attribute.name_span, "`{}` is now `{}`", {name, renamed})
      .fix("Rename the prop")
      .vue3_only()
      .replace(context.span_of(name), renamed);
}

extern constexpr Rule rule{
    .id = "transition-class-prop",
    .severity = Severity::error,
    .summary = "enter-class, leave-class and appear-class are renamed",
    .explanation =
        "Each now has `-from` before `-class`. Vue 3 ignores the old names, so the transition starts from the default "
        "class.",
    .vue2 = "starts the transition from that class",
    .vue3 = "ignores the prop",
    .advice = "Write `-from-class` in place of `-class`.",
    .example = {R"(<p><transition leave-class="solid"><b v-if="on">Hi</b></transition></p>)",
                R"(<p><transition leave-from-class="solid"><b v-if="on">Hi</b></transition></p>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::transition_class_prop
