#include <algorithm>

#include "analysis/audit/rewriting/code.h"
#include "analysis/project/component.h"

namespace vtc::audit::rules::filter {

// The code that gives the filter's function on both versions; empty if its definition was not found.
static std::string_view callee_of(const Filter& filter, const Context& context) {
  Arena& arena = context.arena();
  const std::string_view camel = camelize(arena, filter.name);
  for (const std::string_view name : {filter.name, camel, capitalize(arena, camel)}) {
    if (context.component().filters.contains(name)) {
      return context.format(contains(name, '-') ? "$options.filters[`{}`]" : "$options.filters.{}", {name});
    }
  }
  return {};
}

static void check(const Expression& expression, Context& context) {
  if (expression.filters.empty()) return;
  Draft& draft = context.report(expression.span, "`| {}` is no longer a filter", {expression.filters.front().name})
                     .explains_errors_in(expression.span);
  if (expression.syntax == nullptr || (expression.attribute != nullptr && expression.attribute->quote == '\0')) return;

  Buffer calls(context.arena());
  for (const Filter* filter = expression.filters.end(); filter-- != expression.filters.begin();) {
    const std::string_view callee = callee_of(*filter, context);
    if (callee.empty()) return;
    calls << callee << '(';
  }
  Buffer rest(context.arena());
  for (const Filter& filter : expression.filters)
    rest << (filter.arguments.empty() ? "" : ", ") << context.text(filter.arguments) << ')';
  draft.fix("Call the filter")
      .insert(expression.span.begin, calls.view())
      .replace({expression.input.end, expression.span.end}, rest.view());
}

extern constexpr Rule rule{
    .id = "filter",
    .severity = Severity::error,
    .summary = "Filters are gone",
    .explanation =
        "Vue 3 reads the bar as a bitwise OR, so the template compiles and renders 0, or throws if the filter has "
        "arguments. The fix calls the filter as a function, where its definition was found.",
    .vue2 = "passes the value through the filter",
    .vue3 = "computes a bitwise OR",
    .example = {"<p>{{ total | price('€') }}</p>", "<p>{{ $options.filters.price(total, '€') }}</p>"},
    .on_expression = check,
};

}  // namespace vtc::audit::rules::filter
