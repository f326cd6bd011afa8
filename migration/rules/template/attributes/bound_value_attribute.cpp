#include <algorithm>

#include "migration/audit/context.h"

namespace vtc::rules::bound_value_attribute {

static const Attribute* bound_state(const Element& element) {
  if (element.tag != "input" || !element.is_native() || element.find(Directive::model) != nullptr) return nullptr;
  const std::string_view type = element.static_value("type");
  if (type == "hidden" || type == "button" || type == "submit" || type == "reset") return nullptr;
  const Attribute* const state = element.find(type == "checkbox" || type == "radio" ? "checked" : "value");
  return state != nullptr && !state->is_static() ? state : nullptr;
}

static void check(const Template& model, Context& context) {
  const auto is_reset_button = [](const Element* element) { return element->static_value("type") == "reset"; };
  const bool has_form = std::any_of(model.elements.begin(), model.elements.end(),
                                    [](const Element* each) { return each->tag == "form"; });
  const bool resets = has_form && (contains(model.source, ".reset()") ||
                                   std::any_of(model.elements.begin(), model.elements.end(), is_reset_button));
  for (const Element* element : model.elements) {
    const Attribute* const state = bound_state(*element);
    if (state == nullptr) continue;
    context
        .report(state->span,
                "`{}` now sets the attribute too: check whether the form is reset, or a selector tests for it",
                {state->name})
        .severity(resets ? Severity::warning : Severity::info)
        .possible()
        .once_per_file();
  }
}

extern constexpr Rule rule{
    .id = "bound-value-attribute",
    .severity = Severity::warning,
    .summary = "A bound value is now also the field's default",
    .explanation =
        "Vue 3 writes `:value` and `:checked` to the attribute as well as to the property. Resetting the form then "
        "restores the bound value instead of emptying the field, and `[value]` selectors match. v-model is not "
        "affected. This is a warning only in a file that resets a form.",
    .vue2 = "sets only the property, so a reset empties the field",
    .vue3 = "sets the attribute too, so a reset keeps the value",
    .advice = "Use `v-model`, or clear the bound value when the form is reset.",
    .example = {R"(<form><input :value="word"><button type="reset">Clear</button></form>)",
                R"(<form><input v-model="word"><button type="reset">Clear</button></form>)"},
    .on_template = check,
};

}  // namespace vtc::rules::bound_value_attribute
