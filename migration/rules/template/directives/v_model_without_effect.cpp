#include "analysis/source/template/compile_errors.h"
#include "compilers/v3/diagnostics.h"
#include "migration/audit/context.h"

namespace vtc::rules::v_model_without_effect {

static void check(const CompileError& error, Context& context) {
  if (error.attribute == nullptr) return;
  const Attribute& attribute = *error.attribute;
  if (error.is(v3::errors::model_on_other_element)) {
    // What is a component on Vue 2 did take the value.
    if (error.element->is_component()) return;
    context
        .report(attribute.span, "<{}> is neither a form field nor a component, so v-model does nothing",
                {error.element->tag})
        .fix("Remove v-model")
        .remove(attribute);
  } else if (error.is(v3::errors::model_argument_on_element)) {
    context.report(attribute.argument_span, "v-model on <{}> takes no argument", {error.element->tag})
        .fix("Remove the argument")
        .remove(Span{attribute.argument_span.begin - 1, attribute.argument_span.end});
  } else if (error.is(v3::errors::value_beside_model)) {
    context.report(attribute.span, "v-model already sets the value of this field")
        .fix("Remove the binding")
        .remove(attribute);
  }
}

extern constexpr Rule rule{
    .id = "v-model-without-effect",
    .severity = Severity::error,
    .summary = "v-model is used where a part of it does nothing",
    .explanation =
        "Vue 2 ignores v-model on an element that is no form field, its argument on a field, and a `:value` beside it. "
        "Vue 3 rejects each.",
    .vue2 = "ignores it",
    .vue3 = does_not_compile,
    .advice = "Remove the part that does nothing.",
    .example = {R"(<span v-model="word">Name</span>)", "<span>Name</span>"},
    .on_compile_error = check,
};

}  // namespace vtc::rules::v_model_without_effect
