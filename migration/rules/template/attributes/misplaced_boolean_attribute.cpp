#include "analysis/project/project.h"
#include "common/html/attributes.h"
#include "common/js/query.h"
#include "migration/audit/facts/boolean_attributes.h"
#include "migration/audit/facts/rendered_attribute.h"
#include "migration/audit/facts/values.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/without_false.h"

namespace vtc::rules::misplaced_boolean_attribute {

static void check(const Attribute& binding, Context& context) {
  const std::string_view name = binding.target();
  if (!html::vue2::is_boolean_attribute(name) || !binding.modifiers.empty()) return;
  const std::string_view tag = tag_that_gets(binding, context);
  if (tag.empty() || is_boolean_on_vue3(tag, name)) return;
  if (binding.value_syntax() == nullptr) return;
  const Values values = values_of(*binding.expression, context);
  if (!values.can_be_false && !values.is_unknown && !values.has_unknown_guard) return;

  const bool is_never_set = js::is_boolean(binding.value_syntax(), false);
  const bool is_harmless = is_never_set && !context.app().usage().tested_attributes.contains(name);
  FixDraft& fix =
      context
          .report(binding.span,
                  "<{}> has no `{}` of its own, so false no longer removes it: check what tests for the attribute",
                  {tag, name})
          .severity(is_harmless ? Severity::info : Severity::warning)
          .certain_if(values.can_be_false && !values.rests_on_script)
          .fix("Bind null in place of false");
  if (is_never_set) {
    bind_null_for_false(context, fix, binding);
    return;
  }
  if (!values.is_boolean_or_nullish() || values.is_seen_to_change)
    fix.assuming("the value is never 0 or an empty string");
  rewrite_value(context, fix, binding, context.arena().concat({"{} ? '", name, "' : null"}),
                as_operand(context, *binding.expression));
}

extern constexpr Rule rule{
    .id = "misplaced-boolean-attribute",
    .severity = Severity::warning,
    .summary = "A boolean attribute on an element that does not have it is no longer removed",
    .explanation =
        "Vue 2 treats `disabled`, `checked`, `required` and their like as boolean on every element. Vue 3 does so only "
        "where the element has such a property, so `<a :disabled=\"false\">` renders `disabled=\"false\"` and "
        "`[disabled]` matches.",
    .vue2 = "removes the attribute when the value is false",
    .vue3 = "renders the text \"false\"",
    .advice = "Bind `null` where the attribute should be absent, or use a class or an ARIA state in its place.",
    .example = {R"(<li :selected="off">One</li>)", R"(<li :selected="off ? 'selected' : null">One</li>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::misplaced_boolean_attribute
