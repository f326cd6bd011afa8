#include "migration/audit/context.h"

namespace vtc::rules::trailing_comma {

static void check(const Expression& expression, Context& context) {
  const bool is_listed = expression.role == ExpressionRole::binding || expression.role == ExpressionRole::interpolation;
  if (!is_listed || !expression.code.ends_with(',')) return;
  const Span comma{expression.span.end - 1, expression.span.end};
  context.report(comma, "nothing follows this comma")
      .explains_errors_in(expression.span)
      .fix("Remove the comma")
      .remove(comma);
}

extern constexpr Rule rule{
    .id = "trailing-comma",
    .severity = Severity::error,
    .summary = "An expression ends in a comma",
    .explanation = "Vue 2 pastes the code into a list of arguments or properties, where a last comma does no harm.",
    .vue2 = "ignores the comma",
    .vue3 = does_not_compile,
    .advice = "Remove the comma.",
    .example = {R"(<p :title="word,">Hint</p>)", R"(<p :title="word">Hint</p>)"},
    .on_expression = check,
};

}  // namespace vtc::rules::trailing_comma
