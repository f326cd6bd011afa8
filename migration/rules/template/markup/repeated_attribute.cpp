#include "analysis/source/template/compile_errors.h"
#include "common/html/faults.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::repeated_attribute {

static void check(const CompileError& error, Context& context) {
  if (!error.is(html::repeated_attribute) || error.attribute == nullptr) return;
  const Attribute& repeated = *error.attribute;
  const Attribute* earlier = &repeated;
  while (earlier != repeated.element->attributes.begin() && (--earlier)->name != repeated.name) continue;
  if (earlier == &repeated || earlier->name != repeated.name) return;

  Draft& draft = context.report(repeated.span, "this element already has `{}`", {repeated.name});
  if (repeated.directive != Directive::on) {
    draft.fix("Remove the earlier one").remove(*earlier);
  } else if (repeated.name.starts_with('@')) {
    draft.behaviour("runs both listeners", does_not_compile);
    draft.fix("Spell the second listener `v-on:`").replace({repeated.span.begin, repeated.span.begin + 1}, "v-on:");
  }
}

extern constexpr Rule rule{
    .id = "repeated-attribute",
    .severity = Severity::error,
    .summary = "An attribute is written twice",
    .explanation = "Vue 2 takes the last value, and runs both listeners of an event.",
    .vue2 = "uses the last value",
    .vue3 = does_not_compile,
    .advice = "Keep one of the two. For listeners, call both handlers from one.",
    .example = {R"(<a class="link" class="button">Go</a>)", R"(<a class="button">Go</a>)"},
    .on_compile_error = check,
};

}  // namespace vtc::rules::repeated_attribute
