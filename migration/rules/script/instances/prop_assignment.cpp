#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/own_members.h"

namespace vtc::rules::prop_assignment {

static void report(const js::Member& access, std::string_view name, const Definition& definition, Context& context) {
  Draft& draft = context.report(access.span, "`{}` is a prop, which cannot be assigned to", {name})
                     .certain_if(definition.is_certain)
                     .grouped_by(context.format("{} {}", {name, context.file()}));
  if (access.computed || context.is_on_vue3()) return;
  draft.fix("Write to the props of the internal instance")
      .vue3_only()
      .assuming("the component may go on changing its prop, and the value may last until the parent passes another")
      .insert(access.property->span.begin, "$.props.");
}

static void check(const Definition& definition, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const bool may_have_props = js::find_property(definition.options.node, "props") != nullptr ||
                              (definition.is_default_export && context.project().component(context.file()).has_props);
  if (!may_have_props) return;
  const OwnMembers members(definition, context);
  for (const auto& [name, accesses] : members.accesses()) {
    for (const js::Member* access : accesses) {
      if (scopes.is_written(access) && members.kind_of(name) == project::MemberKind::prop)
        report(*access, name, definition, context);
    }
  }
}

extern constexpr Rule rule{
    .id = "prop-assignment",
    .severity = Severity::error,
    .summary = "A script assigns to a prop",
    .explanation =
        "Vue 2 warns but takes the value, so code has come to rely on it. Vue 3 refuses it. The fix keeps the old "
        "behaviour through the internal instance; a copy in `data` or an `update:` event is the lasting cure.",
    .vue2 = "warns, and changes the prop until the parent renders again",
    .vue3 = "throws",
    .advice =
        "Copy the prop into `data` and change the copy, or emit an `update:` event so that the parent changes it.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>{{ unit }}</p></template>
<script>
export default { props: { unit: { default: 'KG' } }, created() { this.unit = this.unit.toLowerCase() } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>{{ shownUnit }}</p></template>
<script>
export default { props: { unit: { default: 'KG' } }, computed: { shownUnit() { return this.unit.toLowerCase() } } }
</script>)vue"},
    .on_definition = check,
};

}  // namespace vtc::rules::prop_assignment
