#include <algorithm>

#include "analysis/audit/context.h"

namespace vtc::audit::rules::pre_indentation {

// A line that starts inside an interpolation is code, not text.
static List<Span> rendered_indents(const Text& text, std::size_t width, const Context& context) {
  List<Span> indents;
  const Interpolation* code = text.interpolations.begin();
  for (std::size_t at = text.content.find('\n'); at != std::string_view::npos; at = text.content.find('\n', at + 1)) {
    const std::string_view start = text.content.substr(at + 1, width);
    const Span indent = span_of(start.substr(0, start.find_first_not_of(" \t")), context.source());
    while (code != text.interpolations.end() && code->span.end <= indent.begin) ++code;
    const bool is_code = code != text.interpolations.end() && code->span.begin < indent.begin;
    if (!indent.empty() && !is_code) indents.push_back(context.arena(), indent);
  }
  return indents;
}

static void check(const Text& text, Context& context) {
  const Element* const parent = text.parent;
  const std::size_t width = context.model().vue2_text.removed_indent().value_or(0);
  if (width == 0 || parent == nullptr || !(parent->in_pre || (parent->tag == "textarea" && !text.is_blank))) return;
  const List<Span> indents = rendered_indents(text, width, context);
  if (indents.empty()) return;
  // Unindenting these lines would stop Vue 2 from unindenting the rest, and would leave this rule blind.
  context.report(text.span, "these preformatted lines gain the template's indentation")
      .severity(text.is_blank ? Severity::info : Severity::warning)
      .once_per_file();
}

extern constexpr Rule rule{
    .id = "pre-indentation",
    .severity = Severity::warning,
    .summary = "The template's indentation shows inside <pre> and <textarea>",
    .explanation =
        "Vue 2 takes the common indentation off every line of a .vue file's template before it compiles. Vue 3 does "
        "not, so preformatted lines move to the right. The rule is quiet about whitespace that is all the element "
        "holds.",
    .vue2 = "takes the template's indentation off each line",
    .vue3 = "renders the lines as they are in the file",
    .example = {"<!-- App.vue -->\n"
                "<template>\n"
                "  <pre>one\n"
                "  two</pre>\n"
                "</template>\n",
                "<!-- App.vue -->\n"
                "<template>\n"
                "<pre>one\n"
                "two</pre>\n"
                "</template>\n"},
    .on_text = check,
};

}  // namespace vtc::audit::rules::pre_indentation
