#include "common/html/entities.h"
#include "migration/audit/context.h"

namespace vtc::rules::entity_in_attribute {

static void check(const Attribute& attribute, Context& context) {
  const std::string_view value = attribute.value;
  FixDraft* fix = nullptr;
  for (std::size_t at = value.find('&'); at != std::string_view::npos;) {
    const std::size_t next = value.find('&', at + 1);
    const std::string_view piece = value.substr(at, next - at);
    at = next;
    if (html::decode_vue2_attribute(context.arena(), piece, false) ==
        html::decode_vue3_attribute(context.arena(), piece))
      continue;
    const std::string_view reference =
        piece.substr(0, std::max(piece.find(';') + 1, contains(piece, ';') ? 0 : piece.size()));
    const Span span = context.span_of(reference);
    if (fix == nullptr) {
      Draft& draft = context.report(span, "`{}` in `{}` is now decoded", {reference, attribute.name});
      // Once it is HTML again, the reference and its character mostly look alike.
      if (attribute.directive == Directive::html) draft.severity(Severity::info);
      fix = &draft.explains_errors_in(attribute.value_span).fix("Escape the ampersand");
    }
    fix->replace({span.begin, span.begin + 1}, "&amp;");
  }
}

extern constexpr Rule rule{
    .id = "entity-in-attribute",
    .severity = Severity::warning,
    .summary = "A character reference in an attribute is now decoded",
    .explanation =
        "In attribute values Vue 2 decodes only `&lt;`, `&gt;`, `&quot;`, `&amp;` and `&#39;`. Vue 3 decodes them all. "
        "The fix keeps the text as Vue 2 passes it, which matters where it goes on to v-html; if the character was "
        "meant, write the character.",
    .vue2 = "passes the reference as it is written",
    .vue3 = "passes the character",
    .advice = "Write the character itself, or `&amp;` for an ampersand that is to stay.",
    .example = {R"(<input placeholder="Search&hellip;">)", R"(<input placeholder="Search&amp;hellip;">)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::entity_in_attribute
