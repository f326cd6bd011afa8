#include "common/js/query.h"
#include "compilers/v2/syntax/handler_form.h"
#include "migration/audit/context.h"

namespace vtc::rules::handler_now_called {

static void check(const Expression& handler, Context& context) {
  if (handler.role != ExpressionRole::handler || js::is(handler.syntax, js::Kind::program)) return;
  if (!js::is_function_value(handler.syntax) && !js::is_path(handler.syntax)) return;
  if (v2::handler_form(handler.code) != v2::HandlerForm::statements) return;
  context.report(handler.span, "Vue 2 never calls `{}`, and Vue 3 does", {handler.code});
}

extern constexpr Rule rule{
    .id = "handler-now-called",
    .severity = Severity::warning,
    .summary = "A handler that Vue 2 only evaluates is now called",
    .explanation =
        "Vue 2 recognises a function or a method name by its look. It misses async functions, `actions[row.type]` and "
        "`a?.b`, which it evaluates and throws away. Vue 3 calls them, so code runs that never ran before.",
    .vue2 = "evaluates the function and never calls it",
    .vue3 = "calls it",
    .advice = "Remove the listener if it was never meant to run. If it was, nothing needs to change.",
    .example = {R"vue(<a @click="async () => log('saved')">Save</a>)vue", "<a>Save</a>"},
    .on_expression = check,
};

}  // namespace vtc::rules::handler_now_called
