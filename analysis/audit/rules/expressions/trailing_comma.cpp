#include "analysis/audit/context.h"
#include "analysis/template/compile_errors.h"
#include "compilers/v3/parser/parse_diagnostics.h"

namespace vtc::audit::rules::trailing_comma {

static void check(const CompileError& error, Context& context) {
  const std::string_view code = trim_end(context.text(error.span));
  if (!error.is(v3::invalid_expression) || !code.ends_with(',')) return;
  const Span comma = span_of(code.substr(code.size() - 1), context.source());
  context.report(comma, "nothing follows this comma").fix("Remove the comma").remove(comma);
}

extern constexpr Rule rule{
    .id = "trailing-comma",
    .severity = Severity::error,
    .summary = "An expression ends in a comma",
    .explanation = "Vue 2 pastes the code into a list of arguments or properties, where a last comma does no harm.",
    .vue2 = "ignores the comma",
    .vue3 = does_not_compile,
    .example = {R"(<p :title="word,">Hint</p>)", R"(<p :title="word">Hint</p>)"},
    .on_compile_error = check,
};

}  // namespace vtc::audit::rules::trailing_comma
