#include "migration/audit/facts/values.h"

namespace vtc::rules::interpolated_collection {

static void check(const Expression& expression, Context& context) {
  if (expression.role != ExpressionRole::interpolation) return;
  const Values values = values_of(expression, context);
  if (!values.can_be_collection) return;
  FixDraft& fix = context.report(expression.span, "`{}` now shows its entries", {expression.code})
                      .certain_if(!values.rests_on_script)
                      .fix("Convert it to a string");
  fix.assuming("the entries are not meant to show")
      .insert(expression.span.begin, "String(")
      .insert(expression.span.end, ")");
}

extern constexpr Rule rule{
    .id = "interpolated-collection",
    .severity = Severity::info,
    .summary = "A Map or a Set is now displayed as JSON",
    .explanation = "Vue 2 shows `[object Map]`. Vue 3 shows the entries.",
    .vue2 = "renders `[object Map]` or `[object Set]`",
    .vue3 = "renders the entries as JSON",
    .advice = "Render what is meant to show, such as its `size`, or loop over it with `v-for`.",
    .example = {"<p>{{ new Map([['a', 1]]) }}</p>", "<p>{{ String(new Map([['a', 1]])) }}</p>"},
    .on_expression = check,
};

}  // namespace vtc::rules::interpolated_collection
