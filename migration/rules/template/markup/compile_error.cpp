#include "analysis/source/template/compile_errors.h"
#include "migration/audit/context.h"

namespace vtc::rules::compile_error {

static void check(const CompileError& error, Context& context) {
  context.report(error.span, context.format("{}", {error.message}));
}

extern constexpr Rule rule{
    .id = "compile-error",
    .severity = Severity::error,
    .summary = "Vue 3's compiler rejects something that no other rule covers",
    .explanation =
        "The audit compiles every template as Vue 3 does. Each error that no other finding accounts for is reported "
        "under this rule, so a template without errors in the audit compiles.",
    .vue2 = "compiles, at most with a complaint",
    .vue3 = does_not_compile,
    .advice = "Change the marked code as the message says. `vtc compile --target v3` shows whether it then compiles.",
    .example = {R"(<p><slot v-show="true"></slot></p>)", "<p><slot></slot></p>"},
    .on_unexplained_error = check,
};

}  // namespace vtc::rules::compile_error
