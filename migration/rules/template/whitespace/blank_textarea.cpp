#include "migration/audit/context.h"

namespace vtc::rules::blank_textarea {

static void check(const Text& text, Context& context) {
  const Element* const field = text.parent;
  if (!text.is_blank || field == nullptr || field->tag != "textarea" || field->in_pre) return;
  if (field->find(Directive::model) != nullptr || field->find(Directive::text) != nullptr ||
      field->find("value") != nullptr)
    return;
  const std::string_view content = context.text(field->content());
  if (content == "\n" || content == "\r\n") return;
  context.report(field->content(), "this whitespace becomes the value of the <textarea>")
      .fix("Remove the whitespace")
      .remove(field->content());
}

extern constexpr Rule rule{
    .id = "blank-textarea",
    .severity = Severity::warning,
    .summary = "Whitespace inside an empty <textarea> becomes its value",
    .explanation =
        "The field starts out with spaces in it, which also hides its placeholder. A field with `v-model` or `:value` "
        "is not affected.",
    .vue2 = "starts empty",
    .vue3 = "starts with the whitespace as its value",
    .advice = "Leave the element empty, or bind the text with `:value`.",
    .example = {R"(<textarea placeholder="Notes">  </textarea>)", R"(<textarea placeholder="Notes"></textarea>)"},
    .on_text = check,
};

}  // namespace vtc::rules::blank_textarea
