#include "migration/audit/rewriting/code.h"

namespace vtc::rules::pre_line_ends {

static void check(const Text& text, Context& context) {
  constexpr std::string_view crlf = "\r\n";
  if (text.parent == nullptr || !text.parent->in_pre || context.model().vue2_indent) return;
  if (!contains(text.content, crlf)) return;
  Draft& draft = context.report(text.span, "the CRLF line ends in this <pre> become LF").once_per_file();
  if (text.parent->in_v_pre || !text.interpolations.empty()) return;
  FixDraft& fix = draft.fix("Write the line ends as strings").assuming("something reads the carriage returns");
  for (std::size_t at = text.content.find(crlf); at != std::string_view::npos; at = text.content.find(crlf, at + 1)) {
    fix.replace(context.span_of(text.content.substr(at, crlf.size())), literal_interpolation(context, crlf));
  }
}

extern constexpr Rule rule{
    .id = "pre-line-ends",
    .severity = Severity::info,
    .summary = "CRLF line ends inside <pre> become LF",
    .explanation =
        "The page looks the same, but `textContent` and snapshots differ. An indented template in a .vue file is not "
        "affected, because Vue 2 normalises its line ends too.",
    .vue2 = "keeps CRLF",
    .vue3 = "renders LF",
    .advice = "Save the file with LF line ends, or bind the text from a string.",
    .example = {"<pre>one\r\ntwo</pre>", "<pre>one{{ \"\\r\\n\" }}two</pre>"},
    .on_text = check,
};

}  // namespace vtc::rules::pre_line_ends
