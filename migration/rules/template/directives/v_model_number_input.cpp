#include <algorithm>

#include "migration/audit/facts/string_choices.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/component_model.h"
#include "migration/audit/rewriting/markup.h"

namespace vtc::rules::v_model_number_input {

static bool names_type(std::string_view type, const Context& context) {
  // A larger file is taken to name every type, so that asking for each input stays linear.
  constexpr std::size_t longest = 1 << 17;
  const auto has = [&](std::string_view quote) {
    return context.mentions(context.arena().concat({quote, type, quote}));
  };
  return context.source().size() > longest || has("'") || has("\"");
}

static void check(const Attribute& model, Context& context) {
  const Element& field = *model.element;
  if (model.directive != Directive::model || field.tag != "input" || model.expression == nullptr) return;
  const Attribute* const type = field.find("type");
  if (type == nullptr || model.modifier("number") != nullptr) return;
  const StringChoices types =
      type->is_static() ? StringChoices{{context.arena(), {type->value}}} : string_choices(type->expression, context);
  const auto can_be = [&](std::string_view name) {
    return std::find(types.strings.begin(), types.strings.end(), name) != types.strings.end() ||
           (types.has_unknown && names_type(name, context));
  };
  if (!can_be("number") && !types.has_unknown) return;
  Draft& draft = context
                     .report(model.span, "`{}` becomes a number{}: check whether anything needs it to be a string",
                             {model.value, type->is_static() ? "" : " if the type is `number`"})
                     .possible();

  // A checkbox or a radio button stores something else than its text.
  if (!can_be("number") || can_be("checkbox") || can_be("radio")) return;
  const std::string_view event = model.modifier("lazy") != nullptr ? "change" : "input";
  for (const Attribute& other : field.attributes) {
    if (other.event() == event) return;
  }
  const std::string_view store =
      context.format("{} = $event.target.value{}",
                     {context.text(model.expression->span), model.modifier("trim") != nullptr ? ".trim()" : ""});
  FixDraft& fix =
      draft.fix("Store the text of the field")
          .assuming(types.has_unknown ? "the value has to stay a string, and the type is never `checkbox` or `radio`"
                                      : "the value has to stay a string");
  spell_out_binding(context, fix, model, ":value",
                    attribute_text(context, context.format("@{}", {event}), store, model.quote));
}

extern constexpr Rule rule{
    .id = "v-model-number-input",
    .severity = Severity::warning,
    .summary = "v-model on a number input now stores a number",
    .explanation =
        "Vue 3 applies `.number` to every `<input type=\"number\">`, also where the type is bound. Code that trims, "
        "compares or concatenates the "
        "value as a string changes. If a number is fine, add `.number`, which does the same on both versions.",
    .vue2 = "stores a string",
    .vue3 = "stores a number",
    .advice =
        "Add `.number` if a number is fine. To keep a string, bind `:value` and store `$event.target.value` on "
        "`@input`.",
    .example = {R"(<input type="number" v-model="word">)",
                R"(<input type="number" :value="word" @input="word = $event.target.value">)"},
    .on_attribute = check,
};

}  // namespace vtc::rules::v_model_number_input
