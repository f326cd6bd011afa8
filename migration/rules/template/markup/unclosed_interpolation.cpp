#include "migration/audit/rewriting/code.h"

namespace vtc::rules::unclosed_interpolation {

// Whether the braces seem to open code that a `<` cut short.
static bool is_closed_later(const Text& text, const Context& context) {
  constexpr std::size_t reach = 200;
  const std::string_view ahead = context.source().substr(text.span.end, reach);
  const html::Delimiters& delimiters = context.model().delimiters;
  return !ahead.starts_with("</") && ahead.find(delimiters.close) < ahead.find(delimiters.open);
}

static void check(const Text& text, Context& context) {
  const Element* const parent = text.parent;
  if (parent == nullptr || parent->in_v_pre || parent->tag == "script" || parent->tag == "style") return;
  const std::string_view open = context.model().delimiters.open;
  const std::size_t from = text.interpolations.empty() ? 0 : text.interpolations.back().span.end - text.span.begin;
  std::size_t at = text.content.find(open, from);
  if (at == std::string_view::npos) return;

  const auto braces = [&] { return context.span_of(text.content.substr(at, open.size())); };
  Draft& draft = context.report(braces(), "`{}` is not closed before the next tag", {open});
  draft.explains_errors_in({parent->span.begin, context.model().span.end});
  for (const Element* outer = parent; outer != nullptr; outer = outer->parent)
    draft.explained.begin = outer->span.begin;
  if (is_closed_later(text, context)) return;
  FixDraft& fix = draft.fix("Write the braces as a string");
  for (; at != std::string_view::npos; at = text.content.find(open, at + open.size())) {
    fix.replace(braces(), literal_interpolation(context, open));
  }
}

extern constexpr Rule rule{
    .id = "unclosed-interpolation",
    .severity = Severity::error,
    .summary = "An opening `{{` has no `}}` in the same text",
    .explanation =
        "Vue 2 finds tags first and interpolations second, so it renders the braces as they are. Vue 3 reads on past "
        "any tags to the next `}}`. The same happens to `{{ a<b }}`, where Vue 2 sees a tag.",
    .vue2 = "renders the braces as text",
    .vue3 = "reads all that follows as code",
    .advice = "Close the braces, and put a space after a `<` inside them. Show literal braces inside `v-pre`.",
    .example = {"<p>Start a tag with {{ and a name</p>", R"(<p>Start a tag with {{ "{{" }} and a name</p>)"},
    .on_text = check,
};

}  // namespace vtc::rules::unclosed_interpolation
