#include "analysis/source/template/compile_errors.h"
#include "compilers/v3/diagnostics.h"
#include "migration/audit/context.h"

namespace vtc::rules::text_between_branches {

static void check(const CompileError& error, Context& context) {
  if (!error.is(v3::errors::else_without_if) || error.element == nullptr) return;
  const Element& branch = *error.element;
  FixDraft* fix = nullptr;
  for (const Node* node = branch.previous; branch.previous_branch != nullptr && node != branch.previous_branch;
       node = node->previous) {
    const Text* const text = as_text(node);
    if (text == nullptr || text->is_blank) continue;
    if (fix == nullptr)
      fix = &context.report(text->span, "this text cuts `{}` off from its chain", {branch.branch->name})
                 .fix("Remove the text");
    fix->replace(text->span, text->content.substr(text->content.find_last_not_of(" \t\r\n\f") + 1));
  }
}

extern constexpr Rule rule{
    .id = "text-between-branches",
    .severity = Severity::error,
    .summary = "There is text between the branches of a v-if chain",
    .explanation = "Vue 2 drops the text and keeps the chain. For Vue 3 the text ends the chain.",
    .vue2 = "drops the text",
    .vue3 = does_not_compile,
    .advice = "Move the text into a branch, or remove it.",
    .example = {R"(<p><b v-if="on">Yes</b> or <b v-else>No</b></p>)",
                R"(<p><b v-if="on">Yes</b> <b v-else>No</b></p>)"},
    .on_compile_error = check,
};

}  // namespace vtc::rules::text_between_branches
