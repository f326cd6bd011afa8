#include <algorithm>

#include "common/js/fold.h"
#include "migration/audit/facts/values.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::rules::number_out_of_range {

struct NumberProperty {
  std::string_view tag;
  std::string_view name;
  bool takes_zero;
};

constexpr NumberProperty number_properties[] = {
    {"col", "span", false},   {"colgroup", "span", false}, {"input", "size", false},    {"progress", "max", false},
    {"select", "size", true}, {"textarea", "cols", false}, {"textarea", "rows", false},
};

// Nothing for a value that is not constant, or that removes the attribute.
static std::optional<double> constant_number(const Attribute& attribute, Arena& arena) {
  if (attribute.is_static()) return js::to_number({.type = js::Value::Type::string, .text = attribute.value}, arena);
  const js::Node* const syntax = attribute.value_syntax();
  const std::optional<js::Value> value = syntax != nullptr ? js::fold(*syntax, arena) : std::nullopt;
  if (!value || value->is_nullish() || value->type == js::Value::Type::boolean) return std::nullopt;
  return js::to_number(*value, arena);
}

static void check(const Attribute& attribute, Context& context) {
  const Element& element = *attribute.element;
  const std::string_view name = attribute.target();
  const auto* const property =
      std::find_if(std::begin(number_properties), std::end(number_properties),
                   [&](const auto& each) { return each.name == name && each.tag == element.tag; });
  if (property == std::end(number_properties) || !element.is_native() || !attribute.modifiers.empty()) return;

  const std::optional<double> number = constant_number(attribute, context.arena());
  const bool is_taken = !number || *number > 0 || (*number == 0 && property->takes_zero);
  const bool may_be_zero = !number && !property->takes_zero && attribute.expression != nullptr &&
                           values_of(*attribute.expression, context).can_be_zero;
  if (is_taken && !may_be_zero) return;

  Draft& draft = context
                     .report(attribute.span,
                             may_be_zero ? "`{}` of <{}> no longer takes 0: check whether this can be 0"
                                         : "`{}` of <{}> no longer takes this value",
                             {name, element.tag})
                     .severity(may_be_zero ? Severity::info : Severity::warning)
                     .certain_if(!may_be_zero);
  if (!attribute.is_static()) {
    draft.fix("Add .attr").insert(attribute.name_span.end, ".attr");
  } else if (!element.in_v_pre && attribute.value.find_first_of("'\\\r\n") == std::string_view::npos) {
    draft.fix("Bind it with .attr")
        .replace(attribute.span, attribute_text(context, context.format(":{}.attr", {name}),
                                                context.format("'{}'", {attribute.value})));
  }
}

extern constexpr Rule rule{
    .id = "number-out-of-range",
    .severity = Severity::warning,
    .summary = "`size`, `rows`, `cols`, `span` or `max` has a value that the DOM property rejects",
    .explanation =
        "Vue 3 assigns these to a property that takes only a positive number. For 0, or a word such as `small`, the "
        "attribute is then missing or has its default, and a selector such as `[size=small]` no longer matches. The "
        "`.attr` modifier sets the attribute.",
    .vue2 = "sets the attribute as written",
    .vue3 = "leaves the attribute out, or gives it the default",
    .advice = "Bind it with `.attr`, or remove it if nothing reads it.",
    .example = {R"(<input :size="0">)", R"(<input :size.attr="0">)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::number_out_of_range
