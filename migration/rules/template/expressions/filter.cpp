#include "migration/audit/rewriting/filter_calls.h"

namespace vtc::rules::filter {

static void check(const Expression& expression, Context& context) {
  if (expression.filters.empty()) return;
  Draft& draft = context.report(expression.span, "`| {}` is no longer a filter", {expression.filters.front().name})
                     .explains_errors_in(expression.span);
  if (expression.syntax == nullptr || (expression.attribute != nullptr && expression.attribute->quote == '\0')) return;

  FilterCalls functions(context);
  Buffer calls(context.arena());
  for (const Filter* filter = expression.filters.end(); filter-- != expression.filters.begin();) {
    const std::string_view callee = functions.callee_of(filter->name);
    if (callee.empty()) return;
    calls << callee << '(';
  }
  Buffer rest(context.arena());
  for (const Filter& filter : expression.filters)
    rest << (filter.arguments.empty() ? "" : ", ") << context.text(filter.arguments) << ')';
  FixDraft fix(&context.arena(), context.file(), "Call the filter");
  if (!functions.register_borrowed(fix)) return;
  draft.fix(fix)
      .insert(expression.span.begin, calls.view())
      .replace({expression.input.end, expression.span.end}, rest.view());
}

extern constexpr Rule rule{
    .id = "filter",
    .severity = Severity::error,
    .summary = "Filters are gone",
    .explanation =
        "Vue 3 reads the bar as a bitwise OR, so the template compiles and renders 0, or throws if the filter has "
        "arguments. The fix calls the filter as a function, where its definition was found. It imports a global filter "
        "into the component; one that no module exports is copied there, with `--unsafe`.",
    .vue2 = "passes the value through the filter",
    .vue3 = "computes a bitwise OR",
    .advice = "Call a function in place of the filter, as in `price(total)`, and list it in `methods`.",
    .example = {"<p>{{ total | price('€') }}</p>", "<p>{{ $options.filters.price(total, '€') }}</p>"},
    .on_expression = check,
};

}  // namespace vtc::rules::filter
