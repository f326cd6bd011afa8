#include <algorithm>

#include "common/js/query.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::handler_arguments {

static void check(const Expression& handler, Context& context) {
  if (handler.role != ExpressionRole::handler || !contains(handler.code, "arguments") ||
      js::is_function_value(handler.syntax))
    return;
  const auto is_arguments = [](const Reference& each) {
    return each.name == "arguments" && !each.is_in_function && js::is(each.node, js::Kind::identifier);
  };
  const Reference* const first = std::find_if(handler.references.begin(), handler.references.end(), is_arguments);
  if (first == handler.references.end()) return;

  FixDraft& fix =
      context.report(first->span, "`arguments` is no longer the handler's own").fix("Make the handler a function");
  const bool needs_block = js::is(handler.syntax, js::Kind::program) || js::is(handler.syntax, js::Kind::sequence);
  const std::string_view name = unused_name(context, handler.span, "args", "eventArgs");
  surround_code(fix, *handler.attribute, context.format(needs_block ? "(...{}) => { " : "(...{}) => ", {name}),
                needs_block ? " }" : "");
  for (const Reference& reference : handler.references) {
    if (is_arguments(reference)) fix.replace(reference.span, name);
    if (reference.name == "$event" && reference.is_on_instance())
      fix.replace(reference.span, context.format("{}[0]", {name}));
  }
}

extern constexpr Rule rule{
    .id = "handler-arguments",
    .severity = Severity::error,
    .summary = "`arguments` in a handler no longer holds the event's arguments",
    .explanation = "Vue 3 compiles a handler to an arrow function, so `arguments` is that of the render function.",
    .vue2 = "holds what the event was emitted with",
    .vue3 = "holds the render function's arguments",
    .advice = "Write the handler as a function, as in `(...args) => save(args)`.",
    .example = {R"vue(<Stepper @step="log(arguments.length)" />)vue",
                R"vue(<Stepper @step="(...args) => log(args.length)" />)vue"},
    .on_expression = check,
};

}  // namespace vtc::rules::handler_arguments
