#include <algorithm>

#include "migration/audit/facts/libraries.h"
#include "migration/audit/library/report.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::antd_form_validate {

// An empty name stands for one that is computed, as in `$refs[formName]`.
static bool has_form_with_ref(std::string_view name, const Context& context) {
  const List<const Element*>& elements = context.model().elements;
  return std::any_of(elements.begin(), elements.end(), [&](const Element* element) {
    return (element->is_named("a-form-model") || element->is_named("a-form")) && element->find("ref") != nullptr &&
           (name.empty() || element->static_value("ref") == name) && audit::library_tag(*element, context);
  });
}

static void check(const js::Call& call, Context& context) {
  const std::string_view method = js::member_name(call.callee);
  if (call.arguments.empty()) return;
  const std::optional<UsedLibrary> library = used_library("ant-design-vue", context);
  const Script& script = context.script();
  const Value form = script.evaluator().trace(script.at(js::owner_of(call.callee)));
  if (!library || form.module != &context.module() || js::member_name(js::owner_of(form.node)) != "$refs" ||
      !has_form_with_ref(js::member_name(form.node), context)) {
    return;
  }
  const Span name = js::as<js::Member>(js::without_casts(call.callee))->property->span;
  if (method == "validateField") {
    Draft& draft = context.report(name, "a form has `validateFields`, and no `validateField`")
                       .behaviour("validates the fields", "throws");
    if (call.arguments.size() != 1 || !js::is(script.scopes().parent(&call), js::Kind::expression_statement)) return;
    draft.fix(library_fix(context, *library)
                  .replace(name, "validateFields")
                  .replace({call.span.end - 1, call.span.end}, ").catch(() => {})"));
    return;
  }
  const auto* const callback = js::as<js::Function>(script.evaluate(call.arguments.front()).node);
  if (callback == nullptr) return;
  Draft& draft = context.report(name, "`validate` takes no callback, and returns a promise");
  if (callback->parameters.size() > 1 || call.arguments.size() > 1) return;
  draft.fix(library_fix(context, *library).replace(name, "validate().then(() => true, () => false).then"));
}

extern constexpr Rule rule{
    .id = "antd-form-validate",
    .severity = Severity::error,
    .summary = "Ant Design Vue's form validates with a promise",
    .explanation =
        "`validate` takes the names of fields, where it took a callback. `validateField` is `validateFields`.",
    .vue2 = "calls back with the result",
    .vue3 = "never calls back",
    .advice = "Use the promise that `validate` or `validateFields` returns. It is rejected with `errorFields`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><a-form-model ref="form" :model="{}" /></template>
<script>export default { mounted() { this.$refs.form.validate((valid) => log(valid)) } }</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><a-form ref="form" :model="{}" /></template>
<script>export default { mounted() { this.$refs.form.validate().then(() => log(true), () => log(false)) } }</script>)vue"},
    .on_method_call = {check, {"validate", "validateField"}},
};

}  // namespace vtc::rules::antd_form_validate
