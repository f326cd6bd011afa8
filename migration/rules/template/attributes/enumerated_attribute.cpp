#include "common/html/attributes.h"
#include "migration/audit/facts/values.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/without_false.h"

namespace vtc::rules::enumerated_attribute {

static void check_static(const Attribute& attribute, Context& context) {
  const std::string_view value = attribute.value;
  const bool is_editing_mode = value == "plaintext-only" || value == "events" || value == "caret" || value == "typing";
  if (value == "true" || value == "false" || (attribute.name == "contenteditable" && is_editing_mode)) return;
  // For the other two, HTML itself reads an empty value as true.
  const bool matters = attribute.name == "draggable" || !value.empty();
  context.report(attribute.span, R"(`{}` no longer renders as "true")", {context.text(attribute.span)})
      .severity(matters ? Severity::warning : Severity::info)
      .fix("Write the value")
      .replace({attribute.name_span.end, attribute.span.end}, R"(="true")");
}

static void check(const Attribute& attribute, Context& context) {
  const Element& element = *attribute.element;
  const std::string_view name = attribute.target();
  if (!element.is_native() || element.in_v_pre || !html::vue2::is_enumerated_attribute(name)) return;
  if (attribute.is_static()) return check_static(attribute, context);
  if (attribute.value_syntax() == nullptr) return;
  const Values values = values_of(*attribute.expression, context);
  const bool spells_keyword = contains(attribute.value, "true") || contains(attribute.value, "plaintext-only");
  if (values.is_boolean() || (spells_keyword && !values.can_be_nullish && !values.is_unknown)) return;

  const bool is_on_by_default =
      name == "spellcheck" || (name == "draggable" && (element.tag == "img" || element.tag == "a"));
  FixDraft& fix =
      context
          .report(attribute.span,
                  "`{}` is no longer forced to true or false: check whether the value can be anything else", {name})
          .severity(is_on_by_default || values.can_be_zero ? Severity::warning : Severity::info)
          .possible()
          .fix("Bind a boolean")
          .assuming(R"(the value is never "false" or another keyword as a string)");
  rewrite_value(context, fix, attribute, "{}", is_set_on_vue2(context, *attribute.expression));
}

extern constexpr Rule rule{
    .id = "enumerated-attribute",
    .severity = Severity::warning,
    .summary = "draggable, spellcheck and contenteditable are no longer forced to \"true\" or \"false\"",
    .explanation =
        "Vue 2 renders \"false\" for `null` and `undefined`, and \"true\" for any other value, an empty one included. "
        "Vue 3 removes the attribute or renders the value as it is, so the browser's default applies: images and links "
        "can be dragged, and a bare `draggable` no longer makes anything draggable.",
    .vue2 = "renders \"true\" or \"false\"",
    .vue3 = "renders the value, or removes the attribute",
    .advice = "Write \"true\" or \"false\", or bind a boolean.",
    .example = {"<li draggable>Task</li>", R"(<li draggable="true">Task</li>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::enumerated_attribute
