#include "migration/audit/context.h"

namespace vtc::rules::pre_indentation {

static bool has_rendered_line_break(const Text& text, const Context& context) {
  const Element* const parent = text.parent;
  if (parent == nullptr) return false;
  const bool is_value = parent->tag == "textarea" && !text.is_blank;
  if (!parent->in_pre && (!is_value || context.vue2_condenses_whitespace())) return false;
  // The line break after the start tag is no part of the text, but the indentation after it is.
  if (text.previous == nullptr && text.span.begin > parent->start_tag.end) return true;
  std::size_t from = 0;
  for (const Interpolation& code : text.interpolations) {
    if (contains(text.content.substr(from, code.span.begin - text.span.begin - from), '\n')) return true;
    from = code.span.end - text.span.begin;
  }
  return contains(text.content.substr(from), '\n');
}

static void check(const Template& model, Context& context) {
  const std::size_t width = model.vue2_indent.value_or(0);
  if (width == 0) return;
  Draft* draft = nullptr;
  for (const Text* text : model.texts) {
    if (!has_rendered_line_break(*text, context)) continue;
    if (draft != nullptr) {
      draft->related(context.file(), text->span);
    } else {
      draft = &context.report(text->span, "these preformatted lines gain the template's indentation");
    }
  }
  if (draft == nullptr) return;

  FixDraft& fix =
      draft->fix("Unindent the template, as Vue 2 does").assuming("no formatter indents the template again");
  const std::string_view block = context.text(model.span);
  for (std::size_t at = block.find('\n'); at != std::string_view::npos; at = block.find('\n', at + 1)) {
    const std::string_view start = block.substr(at + 1, width);
    const std::string_view indent = start.substr(0, start.find_first_not_of(" \t"));
    if (!indent.empty()) fix.remove(span_of(indent, model.source));
  }
}

extern constexpr Rule rule{
    .id = "pre-indentation",
    .severity = Severity::warning,
    .summary = "The template's indentation shows inside <pre> and <textarea>",
    .explanation =
        "Vue 2 takes the common indentation off every line of a .vue file's template before it compiles. Vue 3 does "
        "not, so preformatted lines move to the right.",
    .vue2 = "takes the template's indentation off each line",
    .vue3 = "renders the lines as they are in the file",
    .advice = "Start the lines of the `<pre>` at the left margin, or bind its text from a string.",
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
    .on_template = check,
};

}  // namespace vtc::rules::pre_indentation
