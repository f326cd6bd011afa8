#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/model_target.h"
#include "migration/audit/facts/own_members.h"

namespace vtc::rules::prop_assignment {

// `name` is the prop's name in the code, and `owner` the `$props` before it, if there is one.
static Draft& report(Span whole, Span name, Span owner, bool can_fix, Context& context) {
  Draft& draft = context.report(whole, "`{}` is a prop, which cannot be assigned to", {context.text(name)})
                     .grouped_by(context.format("{} {}", {context.text(name), context.file()}));
  if (can_fix && !context.is_on_vue3())
    write_to_internal_props(draft, owner.empty() ? Span{name.begin, name.begin} : owner);
  return draft;
}

static void check_template(const Reference& reference, Context& context) {
  const auto* const assignment =
      js::is(reference.parent, js::Kind::assignment) ? js::as<js::Binary>(reference.parent) : nullptr;
  const bool is_written =
      js::is(reference.parent, js::Kind::update) || (assignment != nullptr && assignment->left == reference.node);
  if (is_written && reference.is_on_instance() && context.own_summary().has_prop(reference.name) &&
      !is_variable_of_setup(reference, context))
    report(reference.span, reference.span, {}, true, context)
        .behaviour("warns, and changes the prop", "warns or throws, and leaves it as it is");
}

static void check(const Definition& definition, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const bool may_have_props = js::find_property(definition.options.node, "props") != nullptr ||
                              (definition.is_default_export && context.project().component(context.file()).has_props);
  if (!may_have_props) return;
  const OwnMembers& members = OwnMembers::of(definition, context);
  for (const auto& [name, accesses] : members.accesses()) {
    for (const js::Member* access : accesses) {
      const js::Member* const target = name == "$props" ? access_on(access, scopes) : access;
      if (target == nullptr || !scopes.is_written(target) ||
          members.kind_of(js::member_name(target)) != project::MemberKind::prop)
        continue;
      report(target->span, target->property->span, target != access ? access->property->span : Span{},
             !target->computed && !access->computed, context)
          .certain_if(definition.is_certain);
    }
  }
}

extern constexpr Rule rule{
    .id = "prop-assignment",
    .severity = Severity::error,
    .summary = "A component assigns to its prop",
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
    .on_reference = check_template,
    .on_definition = check,
};

}  // namespace vtc::rules::prop_assignment
