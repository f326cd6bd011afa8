#include "analysis/source/template/compile_errors.h"
#include "common/js/parse.h"
#include "compilers/v3/parser/parse_diagnostics.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::handler_statements {

static void check(const CompileError& error, Context& context) {
  const Attribute* const listener = error.attribute;
  if (!error.is(v3::invalid_expression) || listener == nullptr || listener->expression == nullptr) return;
  const Expression& handler = *listener->expression;
  if (handler.role != ExpressionRole::handler) return;
  const std::string_view function = context.arena().concat({"() => {", handler.code, "\n}"});
  if (js::parse(function, js::Goal::expression, js::template_dialect, context.arena()).root == nullptr) return;

  Draft& draft = context.report(handler.span, "this handler is not one expression");
  if (contains(handler.code.substr(handler.code.rfind('\n') + 1), "//")) return;
  if (handler.syntax != nullptr && !contains(handler.code, ';')) {
    surround_code(draft.fix("Add a semicolon"), *listener, "", ";");
  } else {
    surround_code(draft.fix("Make it a function"), *listener, "$event => { ", " }");
  }
}

extern constexpr Rule rule{
    .id = "handler-statements",
    .severity = Severity::error,
    .summary = "A handler is made of statements that Vue 3 does not accept",
    .explanation =
        "Vue 2 pastes a handler into a function body. Vue 3 reads it as one expression unless it holds a semicolon, "
        "and never allows `return`.",
    .vue2 = "runs the statements",
    .vue3 = does_not_compile,
    .advice = "Move the statements into a method, and call that.",
    .example = {R"vue(<a @click="if (on) log('go')">Go</a>)vue", R"(<a @click="if (on) log('go');">Go</a>)"},
    .on_compile_error = check,
};

}  // namespace vtc::rules::handler_statements
