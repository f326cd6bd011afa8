#include <algorithm>
#include "common/html/attributes.h"
#include "migration/audit/context.h"
#include "migration/audit/facts/boolean_attributes.h"

namespace vtc::rules::boolean_attribute_text {

// The `="name"` of a selector `[name="name"]` at `bracket`.
static Span compared_text(std::string_view source, std::size_t bracket) {
  constexpr std::size_t longest = 40;
  const std::string_view ahead = source.substr(bracket + 1, longest);
  const std::size_t equals = ahead.find('=');
  const std::size_t end = ahead.find(']');
  if (end == std::string_view::npos || equals > end) return {};
  const std::string_view name = ahead.substr(0, equals);
  const std::string_view test = ahead.substr(equals, end - equals);
  return html::vue2::is_boolean_attribute(name) && contains(test, name) ? span_of(test, source) : Span{};
}

// There a selector meets only what Vue renders.
static bool is_in_scoped_style(const Template& model, Span span) {
  return model.component != nullptr &&
         std::any_of(model.component->styles.begin(), model.component->styles.end(), [=](const sfc::Block& style) {
           return style.content.contains(span) && style.find("scoped") != nullptr;
         });
}

static const Attribute* first_boolean_attribute(const Template& model) {
  for (const Element* element : model.elements) {
    for (const Attribute& attribute : element->attributes) {
      const std::string_view name = attribute.target();
      if (element->is_native() && attribute.modifiers.empty() && html::vue2::is_boolean_attribute(name) &&
          (is_boolean_on_vue3(element->tag, name) || !attribute.has_value) &&
          !html::vue2::must_use_property(element->tag, "", name)) {
        return &attribute;
      }
    }
  }
  return nullptr;
}

static void check(const Template& model, Context& context) {
  const Attribute* const attribute = first_boolean_attribute(model);
  if (attribute == nullptr) return;
  context
      .report(attribute->span, "`{}` now renders with empty text: check snapshots and selectors that compare it",
              {attribute->target()})
      .severity(Severity::info)
      .possible();
  for (std::size_t at = model.source.find('['); at != std::string_view::npos; at = model.source.find('[', at + 1)) {
    const Span test = compared_text(model.source, at);
    if (test.empty()) continue;
    context
        .report(make_span(at, test.end + 1),
                "this selector compares a text that is now empty: check which elements it is for")
        .possible()
        .fix("Test only that the attribute is there")
        .assuming(is_in_scoped_style(model, test) ? "" : "no element has the attribute with another text")
        .remove(test);
  }
}

extern constexpr Rule rule{
    .id = "boolean-attribute-text",
    .severity = Severity::warning,
    .summary = "A boolean attribute's text is now empty",
    .explanation =
        "Vue 2 renders `disabled=\"disabled\"` and Vue 3 `disabled=\"\"`. The element behaves the same; snapshots and "
        "selectors that compare the text do not. This is a warning only in a file that has such a selector, and the "
        "fix shortens the selector.",
    .vue2 = "repeats the attribute's name as its text",
    .vue3 = "leaves the text empty",
    .advice = "Test that the attribute is there, as in `[disabled]`, and update the snapshots.",
    .example = {"<input required>", R"(<input :required.attr="'required'">)"},
    .on_template = check,
};

}  // namespace vtc::rules::boolean_attribute_text
