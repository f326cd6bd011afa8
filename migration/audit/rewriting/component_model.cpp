#include "migration/audit/rewriting/component_model.h"

#include <algorithm>
#include "common/js/query.h"
#include "migration/audit/facts/attribute_order.h"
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

// Vue 2 runs the assignment of `v-model` before all listeners, and that of `.sync` before those written after it.
FixDraft& spell_out_binding(const Context& context, FixDraft& fix, const Attribute& model, std::string_view binding,
                            std::string_view listener) {
  const auto& all = model.element->attributes;
  const Attribute* const end = all.end();
  const Attribute* const first_listener =
      std::find_if(model.directive == Directive::model ? all.begin() : &model, end,
                   [](const Attribute& each) { return each.directive == Directive::on; });
  const auto put_before = [&](const Attribute* next, std::string_view text) {
    const Attribute& neighbour = next != all.end() && next != all.begin() ? *next : all.back();
    const std::string_view gap = context.text({neighbour.space_begin, neighbour.span.begin});
    fix.insert(next != all.end() ? next->space_begin : all.back().span.end,
               context.arena().concat({gap.empty() ? " " : gap, text}));
  };
  // A binding comes after ids, refs and directives in a template that orders its attributes.
  const Attribute* next = &model + 1;
  while (next != all.end() && attribute_group(next->name) < AttributeGroup::other) ++next;
  if (next == &model + 1 || !orders_its_attributes(context.model())) {
    fix.replace(model.name_span, binding);
  } else {
    fix.remove(model);
    put_before(next, context.arena().concat({binding, context.text({model.name_span.end, model.span.end})}));
  }
  put_before(first_listener, listener);
  // Vue 2 assigns a property through `$set`, which also works for a new key or an index.
  return js::owner_of(model.value_syntax()) != nullptr ? fix.vue3_only() : fix;
}

void spell_out_model(const Attribute& model, const project::ModelContract& contract, FixDraft& fix,
                     const Context& context) {
  const std::string_view prop = hyphenate(context.arena(), contract.prop);
  std::string_view prefix = "@";
  for (const Attribute& attribute : model.element->attributes) {
    // On Vue 2, v-model wins over a binding of the same prop.
    if (attribute.sets(prop) || attribute.sets(contract.prop)) fix.remove(attribute);
    if (attribute.event() == contract.event && attribute.name.starts_with('@') && attribute.modifiers.empty())
      prefix = "v-on:";
  }
  const std::string_view assignment =
      context.format("{} = {}", {context.text(model.expression->span), assigned_value(model, context)});
  spell_out_binding(context, fix, model, context.format(":{}", {prop}),
                    attribute_text(context, context.arena().concat({prefix, contract.event}), assignment, model.quote));
}

}  // namespace vtc::audit
