#include "migration/audit/rewriting/component_model.h"

#include "common/js/query.h"
#include "migration/audit/rewriting/code.h"

namespace vtc::audit {
namespace {

// What Vue 2 assigns, given the modifiers.
std::string_view assigned_value(const Attribute& model, const Context& context) {
  const bool uses_single_quotes = model.quote == '\'';
  if (model.modifier("number") != nullptr) {
    const std::string_view otherwise =
        model.modifier("trim") != nullptr ? "($event && $event.trim ? $event.trim() : $event)" : "$event";
    return context.format("isNaN(parseFloat($event)) ? {} : parseFloat($event)", {otherwise});
  }
  if (model.modifier("trim") == nullptr) return "$event";
  return context.format("typeof $event === {} ? $event.trim() : $event",
                        {uses_single_quotes ? "\"string\"" : "'string'"});
}

}  // namespace

// Vue 2 runs the assignment before any listener of the same event, so it goes in front of the first.
void spell_out_model(const Attribute& model, const project::ModelContract& contract, FixDraft& fix,
                     const Context& context) {
  const Element& element = *model.element;
  const std::string_view prop = hyphenate(context.arena(), contract.prop);

  const Attribute* first_listener = nullptr;
  std::string_view prefix = "@";
  for (const Attribute& attribute : element.attributes) {
    // On Vue 2, v-model wins over a binding of the same prop.
    if (attribute.sets(prop) || attribute.sets(contract.prop)) fix.remove(attribute);
    if (attribute.event() != contract.event) continue;
    if (first_listener == nullptr) first_listener = &attribute;
    if (attribute.name.starts_with('@') && attribute.modifiers.empty()) prefix = "v-on:";
  }

  const std::string_view assignment =
      context.format("{} = {}", {context.text(model.expression->span), assigned_value(model, context)});
  const std::string_view listener =
      attribute_text(context, context.arena().concat({prefix, contract.event}), assignment, model.quote);
  const Attribute& anchor = first_listener != nullptr && first_listener < &model ? *first_listener : model;
  const std::string_view gap = context.text({anchor.space_begin, anchor.span.begin});
  fix.replace(model.name_span, context.format(":{}", {prop}));
  fix.insert(&anchor == &model ? model.span.end : anchor.space_begin,
             context.arena().concat({gap.empty() ? " " : gap, listener}));
  // Vue 2 assigns a property through `$set`, which also works for a new key or an index.
  if (js::owner_of(model.value_syntax()) != nullptr) fix.vue3_only();
}

}  // namespace vtc::audit
