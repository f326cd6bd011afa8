#include "analysis/source/template/compile_errors.h"
#include "compilers/v3/diagnostics.h"
#include "migration/audit/context.h"

namespace vtc::rules::v_model_on_scope_variable {

static void check(const CompileError& error, Context& context) {
  if (!error.is(v3::errors::model_on_scope_variable) || error.attribute == nullptr) return;
  const Attribute& model = *error.attribute;
  const Element& field = *error.element;
  Draft& draft =
      context.report(model.span, "`{}` comes from v-for or a slot, so v-model cannot write it", {model.value});
  const std::string_view type = field.static_value("type");
  if (type == "radio" || field.find("value") != nullptr || field.find("multiple") != nullptr) return;
  FixDraft& fix = draft.fix("Only bind the value");
  fix.replace(model.name_span, field.is_native() && type == "checkbox" ? ":checked" : ":value");
  if (field.is_component()) fix.assuming("the component takes its value in the prop `value`");
}

extern constexpr Rule rule{
    .id = "v-model-on-scope-variable",
    .severity = Severity::error,
    .summary = "v-model writes to a variable of v-for or of a slot",
    .explanation =
        "The variable is a parameter, so on Vue 2 the field shows its value and what is typed goes nowhere. The fix "
        "keeps that. To store the input, bind a member such as `list[index]`.",
    .vue2 = "shows the value and loses the input",
    .vue3 = does_not_compile,
    .advice = "Bind a member that can be written, such as `list[index]` or `row.name`.",
    .example = {R"(<p><input v-for="name in ['Ada']" v-model="name"></p>)",
                R"(<p><input v-for="name in ['Ada']" :value="name"></p>)"},
    .on_compile_error = check,
};

}  // namespace vtc::rules::v_model_on_scope_variable
