#include "migration/audit/script_subjects.h"

namespace vtc::rules::update_inside_slot {

// The component that renders the expression on Vue 3 in place of the template's own; null if there is none. Vue 2 does
// the same for a scoped slot.
static const Element* new_renderer(const Expression& expression) {
  const Element* const element = expression.element;
  for (const Element* outer = expression.attribute != nullptr ? element->parent : element; outer != nullptr;
       outer = outer->parent) {
    if (outer->v_slot != nullptr || outer->slot_scope != nullptr) return nullptr;
    if (outer->is_component()) return outer;
  }
  return nullptr;
}

// A member that only the content of a component's tag reads, with that tag.
static std::pair<const Reference*, const Element*> read_only_inside(const Context& context) {
  const project::Component& component = context.component();
  NameMap<bool> read_outside;
  for (const Expression* expression : context.model().expressions) {
    if (new_renderer(*expression) != nullptr) continue;
    for (const Reference& reference : expression->references) read_outside.at(context.arena(), reference.name);
  }
  for (const Expression* expression : context.model().expressions) {
    const Element* const renderer = expression->role != ExpressionRole::handler ? new_renderer(*expression) : nullptr;
    for (const Reference& reference : renderer != nullptr ? expression->references : List<Reference>()) {
      const project::Member* const member = reference.is_on_instance() ? component.member(reference.name) : nullptr;
      // A new prop renders the component itself again.
      if (member != nullptr && member->kind != project::MemberKind::prop && !read_outside.contains(reference.name))
        return {&reference, renderer};
    }
  }
  return {};
}

static void check(const Option& option, Context& context) {
  if ((option.name != "updated" && option.name != "beforeUpdate") || !option.definition->is_default_export ||
      context.is_on_vue3())
    return;
  const auto* const hook = js::as<js::Function>(option.value());
  if (hook != nullptr && js::is(hook->body, js::Kind::block) && js::as<js::Block>(hook->body)->statements.empty())
    return;
  const auto [reference, renderer] = read_only_inside(context);
  if (reference == nullptr) return;
  context
      .report(option.property->key->span, "`{}` no longer runs when `{}` changes, which is only read inside <{}>",
              {option.name, reference->name, renderer->tag})
      .related(context.file(), reference->span)
      .certain_if(renderer->is == nullptr);
}

extern constexpr Rule rule{
    .id = "update-inside-slot",
    .severity = Severity::warning,
    .summary = "`updated` no longer runs for a change inside <transition> or another component's tag",
    .explanation =
        "On Vue 3 the content of a component's tag is rendered by that component. When only the content changes, the "
        "component that wrote it is not updated, so its `beforeUpdate` and `updated` do not run.",
    .vue2 = "runs the hook",
    .vue3 = "updates the page without it",
    .advice = "Watch the value with `flush: 'post'`, or put `@vue:updated` on the element that shows it.",
    .example = {R"vue(<!-- src/App.vue -->
<template><transition><p>{{ depth }}</p></transition></template>
<script>
export default { data: () => ({ depth: 1 }), mounted() { this.depth++ }, updated() { log('measured') } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><transition><p @vue:updated="measure">{{ depth }}</p></transition></template>
<script>
export default { data: () => ({ depth: 1 }), mounted() { this.depth++ }, methods: { measure() { log('measured') } } }
</script>)vue"},
    .on_option = check,
};

}  // namespace vtc::rules::update_inside_slot
