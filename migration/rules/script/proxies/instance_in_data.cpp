#include <algorithm>

#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/foreign_objects.h"
#include "migration/audit/facts/own_members.h"
#include "migration/audit/rewriting/script_helpers.h"

namespace vtc::rules::instance_in_data {

// Vue 2 made the object's fields reactive too, and the page may count on that.
static bool are_fields_shown(std::string_view key, const OwnMembers& members, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto is_read = [](const Reference* use) {
    return js::owner_of(use->parent) == use->node && use->expression->role != ExpressionRole::handler;
  };
  const auto is_computed_from = [&](const js::Member* use) {
    const auto* const table = js::as<js::Property>(scopes.parent(scopes.parent(scopes.user(scopes.this_owner(use)))));
    return table != nullptr && js::key_of(*table) == "computed" && access_on(use, scopes) != nullptr;
  };
  const List<const Reference*> shown = members.template_uses(key);
  const List<const js::Member*> uses = members.accesses(key);
  return std::any_of(shown.begin(), shown.end(), is_read) || std::any_of(uses.begin(), uses.end(), is_computed_from);
}

static void check_stored(const js::Node* value, std::string_view key, const Definition& definition,
                         const OwnMembers& members, Context& context) {
  if (js::as<js::Call>(js::without_casts(value)) == nullptr && !js::is(value, js::Kind::identifier) &&
      !js::is(value, js::Kind::await))
    return;
  const Fragility fragility = fragility_of(value, context);
  if (fragility == Fragility::none) return;
  Draft& draft = context.report(value->span, "`{}` gives back a proxy of this object", {key})
                     .certain_if(fragility == Fragility::certain && definition.is_certain);
  if (fragility == Fragility::possible && are_fields_shown(key, members, context)) {
    draft.severity(Severity::info);
    return;
  }
  FixDraft& fix = draft.fix("Keep it out of reactivity with `markRaw`").vue3_only();
  fix.assuming("the page need not be updated when the object's own fields change");
  const auto* const property = js::as<js::Property>(context.script().scopes().parent(value));
  if (property != nullptr && property->shorthand)
    fix.insert(value->span.begin, context.format("{}: ", {js::key_of(*property)}));
  wrap_in_vue_call(context.script().at(value), "markRaw", fix, context);
}

// What `this.key = value`, `this.key[id] = value` or `this.key.push(value)` stores; null for any other use.
static const js::Node* stored_through(const js::Node* path, const js::Scopes& scopes) {
  while (access_on(path, scopes) != nullptr) path = access_on(path, scopes);
  const auto* const assignment = js::as<js::Binary>(scopes.user(path));
  if (js::is(assignment, js::Kind::assignment) && assignment->left == path) return assignment->right;
  const js::Call* const call = call_of(path, scopes);
  return has_arguments(call, 1) && js::member_name(path) == "push" ? call->arguments[0] : nullptr;
}

static void check(const Definition& definition, Context& context) {
  if (context.is_on_vue3()) return;
  const OwnMembers& members = OwnMembers::of(definition, context);
  for (const project::Entry& entry : context.evaluator().entries(data_of(definition.options, context)).items) {
    if (entry.value.module == &context.module() && !entry.name.starts_with('$'))
      check_stored(entry.value.node, entry.name, definition, members, context);
  }
  const js::Scopes& scopes = context.script().scopes();
  for (const auto& [name, accesses] : members.accesses()) {
    if (name.starts_with('$') || name.starts_with('_')) continue;
    for (const js::Member* access : accesses) {
      const js::Node* const value = stored_through(access, scopes);
      if (value != nullptr && members.kind_of(name) == project::MemberKind::data)
        check_stored(value, name, definition, members, context);
    }
  }
}

extern constexpr Rule rule{
    .id = "instance-in-data",
    .severity = Severity::warning,
    .summary = "A chart, map, editor or other object with a life of its own is kept in `data`",
    .explanation =
        "Vue 3 hands it back as a proxy, so its methods run with another `this` than its constructor did. Private "
        "fields then throw, and whatever it looks up by its identity is not found.",
    .vue2 = "gives back the object itself",
    .vue3 = "gives back a proxy",
    .advice = "Store `markRaw(object)`, or keep it on the instance without declaring it in `data`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
class Gauge { #level = 4; read() { return this.#level } }
export default { data: () => ({ gauge: null }), mounted() { this.gauge = new Gauge(); log(this.gauge.read()) } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
import { markRaw } from 'vue'
class Gauge { #level = 4; read() { return this.#level } }
export default { data: () => ({ gauge: null }), mounted() { this.gauge = markRaw(new Gauge()); log(this.gauge.read()) } }
</script>)vue"},
    .on_definition = check,
};

}  // namespace vtc::rules::instance_in_data
