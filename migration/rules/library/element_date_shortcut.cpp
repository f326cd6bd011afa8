#include "common/js/query.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/shapes.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::element_date_shortcut {

// Whether the function ends with the call, and uses the picker for nothing else.
static bool only_picks(const js::Function& function, const js::Call& call, const js::Declaration& picker,
                       const js::Scopes& scopes) {
  const auto* const body = js::as<js::Block>(function.body);
  const bool is_last = body != nullptr ? body->statements.back() == scopes.parent(&call) : function.body == &call;
  return is_last && picker.references.size() == 1 && function.parameters.size() == 1 && call.arguments.size() == 2;
}

// `{ text, onClick(picker) { picker.$emit('pick', date) } }`
static void check(const js::Call& call, Context& context) {
  if (call.arguments.empty() || js::string_of(call.arguments.front()) != "pick") return;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  const js::Scopes& scopes = context.script().scopes();
  const js::Declaration* const picker = scopes.declaration_of(js::without_casts(js::owner_of(call.callee)));
  if (!library || picker == nullptr || picker->kind != js::DeclarationKind::parameter) return;
  const auto* const function = js::as<js::Function>(picker->declarer);
  const auto* const property = js::as<js::Property>(scopes.user(function));
  if (property == nullptr || js::key_of(*property) != "onClick" ||
      js::find_property(scopes.parent(property), "text") == nullptr)
    return;

  Draft& draft =
      context.report(property->key->span, "a date picker's shortcut returns its date from `value` in Element Plus");
  if (!only_picks(*function, call, *picker, scopes)) return;
  FixDraft& fix = rename_key(library_fix(context, *library), context.file(), *property, "value", context);
  const Span parameter = function->parameters.front()->span;
  const bool has_parentheses = trim_start(context.source().substr(parameter.end)).starts_with(')');
  const Span date = call.arguments.back()->span;
  fix.replace(parameter, has_parentheses ? "" : "()")
      .replace({call.span.begin, date.begin}, function->body == &call ? "" : "return ")
      .remove({date.end, call.span.end});
  draft.fix(fix);
}

extern constexpr Rule rule{
    .id = "element-date-shortcut",
    .severity = Severity::error,
    .summary = "A date picker's shortcut has a value in place of onClick",
    .explanation = "Element UI handed the picker to `onClick`, which emitted `pick` on it. Element Plus calls `value`.",
    .vue2 = "picks the date",
    .vue3 = "throws when the shortcut is clicked",
    .advice = "Write `value() { return date }` in place of `onClick`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><el-date-picker v-model="day" :picker-options="{ shortcuts }" /></template>
<script>
const shortcuts = [{ text: 'Launch', onClick(picker) { picker.$emit('pick', new Date(2020, 4, 17)) } }]
export default { data: () => ({ day: null, shortcuts }) }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><el-date-picker v-model="day" :shortcuts="shortcuts" /></template>
<script>
const shortcuts = [{ text: 'Launch', value() { return new Date(2020, 4, 17) } }]
export default { data: () => ({ day: null, shortcuts }) }
</script>)vue"},
    .on_method_call = {check, {"$emit"}},
};

}  // namespace vtc::rules::element_date_shortcut
