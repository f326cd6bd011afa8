#include "common/html/attributes.h"
#include "migration/audit/facts/boolean_attributes.h"
#include "migration/audit/facts/values.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/without_false.h"

namespace vtc::rules::boolean_attribute_zero {

static void check(const Attribute& binding, Context& context) {
  const Element& element = *binding.element;
  if (binding.directive != Directive::bind || binding.expression == nullptr || !element.is_native()) return;
  const std::string_view name = binding.target();
  if (!html::vue2::is_boolean_attribute(name) || !is_boolean_on_vue3(element.tag, name) || !binding.modifiers.empty())
    return;
  if (html::vue2::must_use_property(element.tag, "", name) || !values_of(*binding.expression, context).can_be_zero)
    return;
  FixDraft& fix = context.report(binding.span, "`{}` is now off when this is 0: check whether it can be", {name})
                      .possible()
                      .fix("Keep the attribute on for 0")
                      .assuming("0 is meant to turn the attribute on");
  rewrite_value(context, fix, binding, "{}", is_set_on_vue2(context, *binding.expression));
}

extern constexpr Rule rule{
    .id = "boolean-attribute-zero",
    .severity = Severity::warning,
    .summary = "0 no longer turns a boolean attribute on",
    .explanation =
        "Vue 2 sets a boolean attribute for anything but `false`, `null` and `undefined`, so "
        "`:disabled=\"list.length\"` is always on. Vue 3 takes 0 and NaN for off, which is usually what the author "
        "meant.",
    .vue2 = "sets the attribute for 0",
    .vue3 = "removes the attribute for 0",
    .advice = "Bind a boolean, as in `list.length > 0`.",
    .example = {R"(<input :readonly="total - 1">)", R"(<input :readonly="total - 1 >= 0">)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::boolean_attribute_zero
