#include "migration/audit/context.h"

namespace vtc::rules::prop_modifier_name {

static void check(const Attribute& binding, Context& context) {
  if (binding.directive != Directive::bind || binding.modifier("prop") == nullptr ||
      binding.modifier("camel") != nullptr)
    return;
  const std::string_view camel = camelize(context.arena(), binding.target());
  const std::string_view property = camel == "innerHtml" ? "innerHTML" : camel;
  if (property == binding.target()) return;
  context.report(binding.span, "`{}` no longer sets `{}`", {binding.name, property})
      .fix("Name the property")
      .replace(binding.argument_span, property);
}

extern constexpr Rule rule{
    .id = "prop-modifier-name",
    .severity = Severity::error,
    .summary = "The .prop modifier no longer camelizes its name",
    .explanation =
        "Vue 2 turns `:text-content.prop` into `textContent`. Vue 3 sets a property with the hyphen in its name, which "
        "does nothing.",
    .vue2 = "sets the camel-case property",
    .vue3 = "sets a property that the element does not have",
    .advice = "Write the property's name in camel case.",
    .example = {R"(<p :text-content.prop="word"></p>)", R"(<p :textContent.prop="word"></p>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::prop_modifier_name
