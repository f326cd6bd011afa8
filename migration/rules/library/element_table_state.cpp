#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/script_helpers.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::element_table_state {

static bool is_unwrapped(const js::Member& state, const js::Scopes& scopes) {
  const js::Node* const user = scopes.user(&state);
  const auto* const call = js::as<js::Call>(user);
  return js::member_name(user) == "value" || (call != nullptr && js::name_of(call->callee).starts_with("unref"));
}

// `table.store.states.selection`
static void check(const js::Member& access, Context& context) {
  if (js::member_name(access.object) != "states" || js::member_name(js::owner_of(access.object)) != "store") return;
  const js::Node* const table = js::owner_of(js::owner_of(access.object));
  if (table == nullptr || js::is(table, js::Kind::this_expression)) return;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  const js::Scopes& scopes = context.script().scopes();
  if (!library || library->is_switched || is_unwrapped(access, scopes)) return;

  Draft& draft = context.report(access.property->span, "a table of Element Plus keeps `{}` in a ref",
                                {context.text(access.property->span)});
  if (scopes.is_written(&access)) {
    draft.possible();
    return;
  }
  // `unref` also serves where reactive data holds the table, and has unwrapped it.
  FixDraft& fix = library_fix(context, *library).assuming("the table's state has kept that name");
  wrap_in_vue_call(context.script().at(&access), "unref", fix, context);
  draft.fix(fix.in_group("element-table-state", context.file()));
}

extern constexpr Rule rule{
    .id = "element-table-state",
    .severity = Severity::error,
    .summary = "The inner state of a table of Element Plus is in refs",
    .explanation = "Code reaches into `store.states` for the selection, the columns or the rows of a lazy tree.",
    .vue2 = "gives the value",
    .vue3 = "gives a ref",
    .advice = "Read and write its `value`, or call a method of the table, such as `updateKeyChildren`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><div><el-table ref="table" :data="[{}]" /><button @click="look">{{ count }}</button></div></template>
<script>
export default { data: () => ({ count: 0 }), methods: { look() { this.count = this.$refs.table.store.states.data.length } } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><div><el-table ref="table" :data="[{}]" /><button @click="look">{{ count }}</button></div></template>
<script>
export default { data: () => ({ count: 0 }), methods: { look() { this.count = this.$refs.table.store.states.data.value.length } } }
</script>)vue"},
    .on_member = check,
};

}  // namespace vtc::rules::element_table_state
