#include <algorithm>

#include "migration/audit/rewriting/code.h"

namespace vtc::rules::handler_variable {

static void check(const Expression& handler, Context& context) {
  const auto* const program = js::as<js::Block>(handler.syntax);
  if (program == nullptr || program->statements.size() < 2) return;
  const auto* const declaration =
      std::find_if(program->statements.begin(), program->statements.end(),
                   [](const js::Node* statement) { return statement->kind == js::Kind::variables; });
  if (declaration == program->statements.end()) return;
  Draft& draft = context.report((*declaration)->span, "the handler's other statements no longer see this variable")
                     .explains_errors_in(handler.span);
  surround_code(draft.fix("Make the handler a function"), *handler.attribute, "$event => { ", " }");
}

extern constexpr Rule rule{
    .id = "handler-variable",
    .severity = Severity::error,
    .summary = "A variable declared in a handler is looked up on the instance",
    .explanation =
        "Vue 3 does not notice a declaration at the top level of a handler, and reads every use of the name from the "
        "component. Inside a function the variable is local on both versions.",
    .vue2 = "uses the variable",
    .vue3 = "reads a member of the instance, which is undefined",
    .advice = "Move the statements into a method, and call that.",
    .example = {R"vue(<a @click="const next = total + 1; log(next)">Go</a>)vue",
                R"(<a @click="$event => { const next = total + 1; log(next) }">Go</a>)"},
    .on_expression = check,
};

}  // namespace vtc::rules::handler_variable
