#include "analysis/source/template/compile_errors.h"
#include "common/html/faults.h"
#include "migration/audit/context.h"

namespace vtc::rules::xml_syntax {

static void check(const CompileError& error, Context& context) {
  if (!error.is(html::instruction_in_html) && !error.is(html::cdata_in_html)) return;
  const std::string_view source = context.source();
  const std::size_t begin = source.rfind('<', error.span.begin);
  if (error.is(html::instruction_in_html)) {
    context.report(make_span(begin, begin + 2), "`<?` starts XML markup, which is not allowed in a template")
        .fix("Escape the bracket")
        .replace(make_span(begin, begin + 1), "&lt;");
  } else if (const std::size_t end = source.find("]>", begin); end != std::string_view::npos) {
    const Span section = make_span(begin, end + 2);
    context.report(section, "a CDATA section is not allowed outside SVG").fix("Remove the section").remove(section);
  }
}

extern constexpr Rule rule{
    .id = "xml-syntax",
    .severity = Severity::error,
    .summary = "An XML declaration or a CDATA section is in the template",
    .explanation =
        "These come with SVG files that are pasted in. Vue 2 renders a declaration as text and drops a CDATA section. "
        "The fix keeps that; if the declaration was never meant to show, delete it.",
    .vue2 = "renders a declaration as text, and drops CDATA",
    .vue3 = does_not_compile,
    .advice = "Remove the declaration or the CDATA markers.",
    .example = {R"(<figure><?xml version="1.1"?></figure>)", R"(<figure>&lt;?xml version="1.1"?></figure>)"},
    .on_compile_error = check,
};

}  // namespace vtc::rules::xml_syntax
