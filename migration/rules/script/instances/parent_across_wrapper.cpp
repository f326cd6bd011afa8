#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::parent_across_wrapper {

// `$parent.name`, where the code counts on what is right above it and does not search further up.
static bool names_member(const js::Node* use) {
  const std::string_view name = js::member_name(use);
  return !name.empty() && name != "$options";
}

static Span read_of_parent(const project::Module& module) {
  const js::Scopes& scopes = module.scopes();
  for (const js::Node* node : scopes.nodes()) {
    if (js::member_name(node) != "$parent" || !js::is(js::owner_of(node), js::Kind::this_expression)) continue;
    const js::Declaration* const variable = variable_given(node, scopes);
    if (names_member(access_on(node, scopes)) || (variable != nullptr && variable->assignments == 0) ||
        js::is(scopes.user(node), js::Kind::return_statement))
      return js::as<js::Member>(node)->property->span;
  }
  for (const Expression* expression : module.document->markup().expressions) {
    for (const Reference& reference : expression->references) {
      if (reference.name == "$parent" && reference.is_on_instance()) return reference.span;
    }
  }
  return {};
}

static void check_inner(const project::Component& component, Span mention, std::string_view wrapper, Context& context) {
  const auto check_file = [&](std::string_view file) {
    if (!context.app().habits().files_with_parent.contains(file)) return;
    const Span read = read_of_parent(context.module_at(file));
    if (!read.empty())
      context.report(mention, "`$parent` is the <{}> around this component", {wrapper}).caused_by(file, read);
  };
  check_file(component.file);
  for (const project::Base& base : component.bases) check_file(base.summary->file);
}

// Vue Router 3's <router-view> is functional, and so has no instance either.
static void check_routes(const Script& script, Context& context) {
  if (context.app().habits().files_with_parent.empty() || context.is_on_vue3()) return;
  for (const js::Node* node : script.scopes().nodes_of<js::Kind::object>()) {
    const js::Property* const page = js::find_property(node, "component");
    if (page == nullptr || js::find_property(node, "path") == nullptr) continue;
    const Value loaded =
        context.evaluator().returned(script.at(js::is(page->value, js::Kind::arrow) ? page->value : nullptr));
    const Value found = context.evaluator().locate(loaded.node != nullptr ? loaded : script.at(page->value));
    check_inner(context.project().component(found.file), page->key->span, "router-view", context);
  }
}

static void check(const Element& wrapper, Context& context) {
  if (!wrapper.is_component() || !wrapper.renders_only_its_child() || context.is_on_vue3()) return;
  List<const Node*> pending = wrapper.children.clone(context.arena());
  while (!pending.empty()) {
    const Element* const element = as_element(pending.back());
    pending.pop_back();
    if (element == nullptr) continue;
    if (element->is_component()) {
      const project::Component* const inner = context.resolve(*element);
      if (inner != nullptr && context.project().component(inner->file).definition.begin == inner->definition.begin)
        check_inner(*inner, element->tag_span(), wrapper.tag, context);
    } else {
      pending.append(context.arena(), element->children);
    }
  }
}

extern constexpr Rule rule{
    .id = "parent-across-wrapper",
    .severity = Severity::warning,
    .summary = "`$parent` no longer skips <transition>, <keep-alive> and <router-view>",
    .explanation =
        "On Vue 2 these leave no trace in the tree of instances. On Vue 3 each is the `$parent` of the components "
        "inside it.",
    .vue2 = "is the component around the wrapper",
    .vue3 = "is the wrapper, which has none of that component's members",
    .advice = "Emit an event, or let the outer component `provide` what the inner one needs.",
    .example = {R"vue(<!-- src/App.vue -->
<template><div><transition><WizardStep /></transition></div></template>
<script>
import WizardStep from './WizardStep.vue'
export default { components: { WizardStep }, data: () => ({ title: 'Order' }) }
</script>
<!-- src/WizardStep.vue -->
<template><p>{{ $parent.title }}</p></template>)vue",
                R"vue(<!-- src/App.vue -->
<template><div><transition><WizardStep :title="title" /></transition></div></template>
<script>
import WizardStep from './WizardStep.vue'
export default { components: { WizardStep }, data: () => ({ title: 'Order' }) }
</script>
<!-- src/WizardStep.vue -->
<template><p>{{ title }}</p></template>
<script>export default { props: ['title'] }</script>)vue"},
    .on_element = check,
    .on_script = check_routes,
};

}  // namespace vtc::rules::parent_across_wrapper
