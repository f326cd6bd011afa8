#include "analysis/audit/context.h"
#include "analysis/template/compile_errors.h"
#include "compilers/v3/diagnostics.h"

namespace vtc::audit::rules::directive_without_value {

static bool is_about_missing_value(const CompileError& error) {
  using namespace v3::errors;
  return error.is(if_without_condition) || error.is(for_without_expression) || error.is(bind_without_expression) ||
         error.is(on_without_expression) || error.is(model_without_expression) || error.is(html_without_expression) ||
         error.is(text_without_expression) || error.is(show_without_expression);
}

static void check(const CompileError& error, Context& context) {
  if (error.attribute == nullptr || !trim(error.attribute->value).empty() || !is_about_missing_value(error)) return;
  const Attribute& attribute = *error.attribute;
  Draft& draft = context.report(attribute.span, "`{}` has no value", {attribute.name});
  if (attribute.directive == Directive::show) {
    draft.behaviour("hides the element", does_not_compile)
        .fix("Hide the element")
        .replace(attribute.span, R"(v-show="false")");
  } else if (&attribute != attribute.element->branch || attribute.element->next_branch == nullptr) {
    draft.fix("Remove the directive").remove(attribute);
  }
}

extern constexpr Rule rule{
    .id = "directive-without-value",
    .severity = Severity::error,
    .summary = "A directive has no value",
    .explanation =
        "Vue 2 ignores an empty `v-if`, `v-for`, `v-html`, `v-text`, `:class`, `:style` or listener, and an empty "
        "`v-show` hides the element.",
    .vue2 = "ignores the directive",
    .vue3 = does_not_compile,
    .example = {R"(<p :class="">Ready</p>)", "<p>Ready</p>"},
    .on_compile_error = check,
};

}  // namespace vtc::audit::rules::directive_without_value
