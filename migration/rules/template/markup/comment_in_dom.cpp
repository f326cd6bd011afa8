#include "migration/audit/context.h"

namespace vtc::rules::comment_in_dom {

static void check(const Template& model, Context& context) {
  for (const Node* comment : model.comments) {
    if (comment->parent == nullptr || contains(context.text(comment->span), "vtc-")) continue;
    context
        .report(comment->span,
                "this comment is rendered in development builds: check snapshots and code that reads `childNodes`")
        .possible()
        .once_per_file();
  }
}

extern constexpr Rule rule{
    .id = "comment-in-dom",
    .severity = Severity::info,
    .summary = "Comments reach the DOM in development builds",
    .explanation =
        "Production builds drop them. In development and in tests they show in `innerHTML`, `childNodes` and "
        "snapshots. Setting the compiler option `comments: false` removes them everywhere.",
    .vue2 = "drops the comment",
    .vue3 = "renders the comment in development builds",
    .advice = "Set the compiler option `comments: false`, or update the snapshots.",
    .example = {"<p>Ready<!-- draft --></p>", "<p>Ready</p>"},
    .on_template = check,
};

}  // namespace vtc::rules::comment_in_dom
