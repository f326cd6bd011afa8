#include <algorithm>
#include "analysis/source/template/compile_errors.h"
#include "compilers/v3/diagnostics.h"
#include "migration/audit/context.h"
#include "migration/audit/facts/model_target.h"
#include "migration/audit/rewriting/code.h"
#include "migration/audit/rewriting/component_model.h"

namespace vtc::rules::v_model_on_scope_variable {

// Vue 2 assigns the variable, and the handlers beside the field see that until the next render.
static bool is_read_by_handler(const Attribute& model, const Template& markup) {
  const Reference* const name = assigned_name(model);
  if (name == nullptr || name->binder == nullptr) return true;
  const Span scope = name->binder->element->span;
  const auto* each = std::partition_point(markup.expressions.begin(), markup.expressions.end(),
                                          [=](const Expression* code) { return code->span.begin < scope.begin; });
  // Past this many, the answer is taken to be yes, so that asking for each field stays linear.
  constexpr std::ptrdiff_t most_expressions = 500;
  for (const auto* const first = each; each != markup.expressions.end() && (*each)->span.begin < scope.end; ++each) {
    if (each - first == most_expressions) return true;
    if ((*each)->role != ExpressionRole::handler && !contains((*each)->code, "=>")) continue;
    for (const Reference& reference : (*each)->references) {
      if (reference.binder == name->binder && reference.name == name->name) return true;
    }
  }
  return false;
}

static bool is_plain_text_field(const Attribute& model) {
  const Element& field = *model.element;
  const Attribute* const type = field.find("type");
  const bool listens = std::any_of(field.attributes.begin(), field.attributes.end(),
                                   [](const Attribute& each) { return each.event() == "input"; });
  return field.is_native() && field.tag != "select" && model.modifiers.empty() && !listens &&
         (type == nullptr || (type->is_static() && type->value != "checkbox"));
}

static void check(const CompileError& error, Context& context) {
  if (!error.is(v3::errors::model_on_scope_variable) || error.attribute == nullptr) return;
  const Attribute& model = *error.attribute;
  const Element& field = *error.element;
  Draft& draft =
      context.report(model.span, "`{}` comes from v-for or a slot, so v-model cannot write it", {model.value});
  const std::string_view type = field.static_value("type");
  if (type == "radio" || field.find("value") != nullptr || field.find("multiple") != nullptr) return;
  if (field.find("true-value") != nullptr || (field.is_native() && type.empty() && field.find("type") != nullptr))
    return;
  const bool is_read = is_read_by_handler(model, context.model());
  if (is_read && is_plain_text_field(model)) {
    const std::string_view store = context.format("{} = $event.target.value", {trim(model.value)});
    spell_out_binding(context, draft.fix("Bind the value, and assign the variable"), model, ":value",
                      attribute_text(context, "@input", store));
    return;
  }
  FixDraft& fix = draft.fix("Only bind the value");
  fix.replace(model.name_span, field.is_native() && type == "checkbox" ? ":checked" : ":value");
  if (is_read) fix.assuming("no handler needs the variable to hold what was entered");
  if (type == "checkbox") fix.assuming("the variable holds no array");
  if (field.is_component()) fix.assuming("the component takes its value in the prop `value`");
}

extern constexpr Rule rule{
    .id = "v-model-on-scope-variable",
    .severity = Severity::error,
    .summary = "v-model writes to a variable of v-for or of a slot",
    .explanation =
        "The variable is a parameter, so on Vue 2 the field shows its value and what is typed is lost at the next "
        "render. The fix keeps that. To store the input, bind a member such as `list[index]`.",
    .vue2 = "shows the value and loses the input",
    .vue3 = does_not_compile,
    .advice = "Bind a member that can be written, such as `list[index]` or `row.name`.",
    .example = {R"(<p><input v-for="name in ['Ada']" v-model="name"></p>)",
                R"(<p><input v-for="name in ['Ada']" :value="name"></p>)"},
    .on_compile_error = check,
};

}  // namespace vtc::rules::v_model_on_scope_variable
