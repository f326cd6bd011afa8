#include "analysis/source/template/compile_errors.h"
#include "compilers/v3/diagnostics.h"
#include "migration/audit/context.h"

namespace vtc::rules::directive_without_value {

static bool is_about_missing_value(const CompileError& error) {
  using namespace v3::errors;
  return error.is(if_without_condition) || error.is(for_without_expression) || error.is(bind_without_expression) ||
         error.is(on_without_expression) || error.is(model_without_expression) || error.is(show_without_expression);
}

static void report(const Attribute& attribute, Context& context) {
  Draft& draft =
      context.report(attribute.span, "`{}` has no value", {attribute.name}).explains_errors_in(attribute.span);
  if (attribute.directive == Directive::show) {
    draft.behaviour("hides the element", does_not_compile)
        .fix("Hide the element")
        .replace(attribute.span, R"(v-show="false")");
  } else if (&attribute != attribute.element->branch || attribute.element->next_branch == nullptr) {
    draft.fix("Remove the directive").remove(attribute);
  }
}

static void check_error(const CompileError& error, Context& context) {
  if (error.attribute != nullptr && trim(error.attribute->value).empty() && is_about_missing_value(error))
    report(*error.attribute, context);
}

// Vue 3 does not complain about these: it generates broken code, or binds the variable of the attribute's name.
static void check_attribute(const Attribute& attribute, Context& context) {
  if (attribute.expression != nullptr) return;
  const bool sets_content = attribute.directive == Directive::html || attribute.directive == Directive::text;
  const bool is_ignored_binding = attribute.directive == Directive::bind && !context.is_on_vue3() &&
                                  (attribute.sets("class") || attribute.sets("style") || attribute.sets("key"));
  if (sets_content || is_ignored_binding) report(attribute, context);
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
    .advice = "Give the directive a value, or remove it.",
    .example = {R"(<p :class="">Ready</p>)", "<p>Ready</p>"},
    .on_attribute = check_attribute,
    .on_compile_error = check_error,
};

}  // namespace vtc::rules::directive_without_value
