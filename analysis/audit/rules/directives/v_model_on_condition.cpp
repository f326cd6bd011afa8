#include "analysis/audit/facts/child.h"
#include "analysis/audit/rewriting/code.h"
#include "analysis/audit/rewriting/component_model.h"
#include "analysis/template/compile_errors.h"
#include "common/js/query.h"
#include "compilers/v3/diagnostics.h"

namespace vtc::audit::rules::v_model_on_condition {

static void check(const CompileError& error, Context& context) {
  if (!error.is(v3::errors::model_not_assignable) || error.attribute == nullptr) return;
  const Attribute& model = *error.attribute;
  const auto* const condition = js::as<js::Conditional>(model.value_syntax());
  if (condition == nullptr) return;
  Draft& draft = context.report(model.span, "v-model cannot assign to a conditional expression");
  if (condition->parenthesized || !js::is_path(condition->alternate)) return;

  const Element& field = *model.element;
  FixDraft fix(&context.arena(), context.file(), "Write out the value and the listener");
  if (const std::optional<Child> child = child_of(field, context)) {
    spell_out_model(model, child->component != nullptr ? child->component->model : project::ModelContract{}, fix,
                    context);
    if (child->component == nullptr || child->is_guess)
      fix.assuming("the component goes on taking `value` and emitting `input`");
  } else {
    const std::string_view type = field.static_value("type");
    if (field.tag == "select" || type == "checkbox" || type == "radio" || !model.modifiers.empty()) return;
    const std::string_view store = context.format("{} = $event.target.value", {context.text(model.expression->span)});
    fix.replace(model.name_span, ":value")
        .insert(model.span.end, attribute_text(context, " @input", store, model.quote));
  }
  draft.fix(fix);
}

extern constexpr Rule rule{
    .id = "v-model-on-condition",
    .severity = Severity::error,
    .summary = "v-model is bound to a conditional expression",
    .explanation =
        "Vue 2 appends the assignment to the code, so `a ? b : c` shows either value and writes only to `c`, and only "
        "while `a` is false. The fix writes that out. To write to both, bind a computed value with a setter.",
    .vue2 = "shows the value, and writes to the last operand",
    .vue3 = does_not_compile,
    .example =
        {R"(<p><input v-model="off ? 'locked' : word">{{ word }}</p>)",
         R"(<p><input :value="off ? 'locked' : word" @input="off ? 'locked' : word = $event.target.value">{{ word }}</p>)"},
    .on_compile_error = check,
};

}  // namespace vtc::audit::rules::v_model_on_condition
