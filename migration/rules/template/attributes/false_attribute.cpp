#include "common/base/name_table.h"
#include "common/html/attributes.h"
#include "common/js/query.h"
#include "migration/audit/facts/libraries.h"
#include "migration/audit/facts/rendered_attribute.h"
#include "migration/audit/facts/slot_reception.h"
#include "migration/audit/facts/values.h"
#include "migration/audit/rewriting/without_false.h"

namespace vtc::rules::false_attribute {

constexpr NameTable aria_states{{"aria-busy", "aria-checked", "aria-current", "aria-disabled", "aria-expanded",
                                 "aria-haspopup", "aria-hidden", "aria-invalid", "aria-modal", "aria-multiselectable",
                                 "aria-pressed", "aria-readonly", "aria-required", "aria-selected"}};
// No attributes, or properties to which Vue 3 gives the boolean itself.
constexpr NameTable exempt_names{{"class", "style", "key", "ref", "is", "slot", "true-value", "false-value",
                                  "playsinline", "nomodule", "webkitdirectory", "disablepictureinpicture",
                                  "disableremoteplayback"}};

static bool renders_as_text(std::string_view name, std::string_view tag, const Attribute& binding) {
  return !name.empty() && !exempt_names.contains(name) && binding.modifier("prop") == nullptr &&
         !html::vue2::is_boolean_attribute(name) && !html::vue2::is_enumerated_attribute(name) &&
         !html::vue2::must_use_property(tag, binding.element->static_value("type"), name);
}

static void check_object(const Attribute& binding, Context& context) {
  for (const js::Node* item : js::as<js::Collection>(binding.value_syntax())->items) {
    const auto* const property = js::as<js::Property>(item);
    if (property == nullptr || !renders_as_text(js::key_of(*property), binding.element->tag, binding)) continue;
    const Values values = values_of(*property->value, *binding.expression, context);
    if (!values.can_be_false) continue;
    context.report(item->span, "`{}` is no longer removed when its value is false", {js::key_of(*property)})
        .certain_if(!values.rests_on_script);
  }
}

// An unknown tag with the customary prefix is taken for one too, as no plugin in sight registers it.
static bool may_be_custom_element(const Element& element, const Context& context) {
  if (!element.tag.starts_with("x-")) return false;
  const project::Resolution found = context.find_tag(element.tag);
  return found.component == nullptr && found.registration == nullptr && !audit::library_tag(element, context);
}

// Vue 3 knows an attribute for a boolean one by the element's property, and a custom element may have none.
static bool check_custom_element(const Attribute& binding, Context& context) {
  static constexpr NameTable still_boolean{{"allowfullscreen", "autofocus", "formnovalidate", "hidden", "inert",
                                            "ismap", "itemscope", "novalidate", "readonly"}};
  const Element& element = *binding.element;
  const std::string_view name = binding.target();
  if (!element.is_component() || element.is != nullptr || binding.expression == nullptr || name.empty()) return false;
  const bool is_declared = is_custom_element(element, context);
  if (!is_declared && !may_be_custom_element(element, context)) return false;
  const bool is_boolean =
      html::vue2::is_boolean_attribute(name) && !exempt_names.contains(name) && binding.modifiers.empty();
  if (is_boolean ? still_boolean.contains(name) : !renders_as_text(name, element.tag, binding)) return true;
  const Values values = values_of(*binding.expression, context);
  if (!values.can_be_false && !values.has_unknown_guard && !(is_boolean && values.is_unknown)) return true;
  Draft& draft =
      context
          .report(binding.span,
                  "`{}` is no longer removed when its value is false, unless <{}> has a property of that name",
                  {name, element.tag})
          .possible();
  bind_null_for_false(
      context, draft.fix("Bind null in place of false").assuming(is_declared ? "" : "the tag is a custom element"),
      binding);
  return true;
}

static void check(const Attribute& binding, Context& context) {
  if (binding.spreads(Directive::bind) && binding.element->is_native() &&
      js::is(binding.value_syntax(), js::Kind::object)) {
    return check_object(binding, context);
  }
  if (check_custom_element(binding, context)) return;
  const std::string_view tag = tag_that_gets(binding, context);
  if (tag.empty() || !renders_as_text(binding.target(), tag, binding)) return;
  const Values values = values_of(*binding.expression, context);
  const std::string_view name = binding.argument;
  if (!values.can_be_false && !values.has_unknown_guard) {
    if (!values.is_unknown || !(aria_states.contains(name) || name.starts_with("data-"))) return;
    context
        .report(binding.span, "check whether `{}` can be false, and whether anything tests that `{}` is there",
                {binding.value, name})
        .severity(Severity::info)
        .possible()
        .once_per_file();
    return;
  }

  const bool is_certain = values.can_be_false && !values.rests_on_script;
  Draft& draft = context
                     .report(binding.span,
                             is_certain ? "`{}` is no longer removed when its value is false"
                                        : "`{}` is no longer removed when its value is false: check whether it can be",
                             {name})
                     .certain_if(is_certain);
  if (aria_states.contains(name)) draft.severity(is_certain ? Severity::warning : Severity::info).once_per_file();
  bind_null_for_false(context, draft.fix("Bind null in place of false"), binding);
}

extern constexpr Rule rule{
    .id = "false-attribute",
    .severity = Severity::warning,
    .summary = "An attribute bound to false is now rendered as \"false\"",
    .explanation =
        "Vue 2 removes an attribute whose value is `false`. Vue 3 removes it only for `null` and `undefined`, so "
        "`href=\"false\"` appears and a selector such as `[data-open]` always matches. For an ARIA state, \"false\" is "
        "often the better value. On a custom element this also holds for `open`, `disabled` and the like.",
    .vue2 = "removes the attribute",
    .vue3 = "renders the text \"false\"",
    .advice = "Bind `null` where the attribute should be absent, as in `open ? 'yes' : null`.",
    .example = {R"(<a :target="off && '_blank'">Docs</a>)", R"(<a :target="off ? '_blank' : null">Docs</a>)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::false_attribute
