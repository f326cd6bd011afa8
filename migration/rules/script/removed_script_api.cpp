#include <algorithm>

#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/facts/instances.h"
#include "migration/audit/members/removed_members.h"
#include "migration/audit/members/renamed_hooks.h"
#include "migration/audit/rewriting/create_element.h"
#include "migration/audit/rewriting/script_helpers.h"

namespace vtc::rules::removed_script_api {

using Mend = void (*)(const js::Member&, Draft&, const Context&);

struct Removed {
  std::string_view name;
  Mend mend = nullptr;
  std::size_t arguments = 0;  // With that many, a call on any `this` is taken for Vue's.
};

constexpr Removed removed_members[] = {
    {"$children", members::mend_children},
    {"$createElement", replace_create_element},
    {"$delete",
     [](const js::Member& access, Draft& draft, const Context& context) {
       members::mend_delete(access, draft, context);
     },
     2},
    {"$destroy", members::mend_destroy},
    {"$listeners", members::mend_listeners},
    {"$off", members::mend_listening},
    {"$on", members::mend_listening},
    {"$once", members::mend_listening},
    {"$scopedSlots", members::mend_scoped_slots},
    {"$set",
     [](const js::Member& access, Draft& draft, const Context& context) { members::mend_set(access, draft, context); },
     3},
    {"$vnode", members::mend_vnode},
};

static const Removed* find_removed(std::string_view name) {
  if (!name.starts_with('$')) return nullptr;
  const Removed* const found = std::find_if(std::begin(removed_members), std::end(removed_members),
                                            [name](const Removed& each) { return each.name == name; });
  return found != std::end(removed_members) ? found : nullptr;
}

// One finding for all of a file's uses of one kind.
static Draft& report(Span span, std::string_view code, std::string_view kind, Context& context) {
  return context.report(span, "`{}` is undefined", {code})
      .grouped_by(context.format("{} {} {}", {code, kind, context.file()}));
}

// An object that the application or a plugin has made to carry events keeps its own `$on`.
static bool may_be_bus(const js::Node* owner, const Context& context) {
  // Each link of a chain after the first is on the same object, and the first speaks for it.
  if (js::is(owner, js::Kind::call) && js::member_name(js::as<js::Call>(owner)->callee).starts_with("$o")) return true;
  const Value found = context.evaluator().trace(context.script().at(owner));
  const std::string_view name = js::is(found.node, js::Kind::member) ? js::member_name(found.node) : js::name_of(owner);
  const std::string_view words = lower_case(context.arena(), name);
  if (name.starts_with('$') || contains(words, "bus") || contains(words, "hub") || contains(words, "event") ||
      contains(words, "emitter"))
    return true;
  const Value value = context.script().evaluate(owner);
  const auto* const call = js::as<js::Call>(value.node);
  return value.kind == Value::Kind::library || js::is(value.node, js::Kind::object) ||
         (call != nullptr && js::is(call->callee, js::Kind::identifier));
}

// Whether something that cannot be shown to be an instance is worth a finding.
static bool is_suspect(const js::Member& access, const Removed& removed, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const bool is_this = js::is(js::without_casts(access.object), js::Kind::this_expression);
  if (removed.arguments != 0 && !has_arguments(call_of(&access, scopes), removed.arguments)) return false;
  if (is_likely_instance(access.object, context)) return true;
  const bool is_only_vues = removed.name == "$set" || removed.name == "$scopedSlots" || removed.name == "$vnode" ||
                            removed.name == "$listeners";
  if (is_only_vues || (removed.name == "$delete" && is_this)) return true;
  if (removed.mend != members::mend_listening || call_of(&access, scopes) == nullptr) return false;
  return !members::hook_listened_to(access, context).empty() || (!is_this && !may_be_bus(access.object, context));
}

// The code has a member of that name of its own.
static bool is_supplied(const js::Member& access, const Instance& instance, const Context& context) {
  const std::string_view name = js::member_name(&access);
  if (context.script().scopes().is_written(&access)) return true;
  if (!context.mentions(context.format(" {}:", {name})) && !context.mentions(context.format(" {}(", {name})) &&
      !context.mentions(context.format(" {} (", {name})))
    return false;
  const js::Node* const holder = instance.definition != nullptr
                                     ? js::property_value(instance.definition->node, "methods")
                                     : context.script().scopes().parent(context.script().scopes().user(
                                           context.script().scopes().this_owner(&access)));
  return js::find_property(holder, name) != nullptr;
}

// The instance of a bus has them from the `event-bus` rule's fix.
static bool is_event_of_bus(const Instance& instance, const Removed& removed, const Context& context) {
  if (removed.mend != members::mend_listening) return false;
  if (instance.definition == nullptr) return is_bus_creation(instance.creation, context);
  const js::Call* const creation = call_given(instance.definition->node, context.script().scopes());
  return creation != nullptr && (js::name_of(creation->callee).starts_with("createEventBus") ||
                                 is_bus_creation(context.script().at(creation), context));
}

static void check_instance_member(const js::Member& access, const Removed& removed, Context& context) {
  const Instance instance = context.script().instance(access.object);
  if (instance ? is_event_of_bus(instance, removed, context) : !is_suspect(access, removed, context)) return;
  if (is_supplied(access, instance, context)) return;
  const bool is_own = instance.kind == Instance::Kind::own;
  if (removed.name == "$createElement" && !is_own) return;
  const std::string_view code = is_own ? context.format("this.{}", {removed.name}) : removed.name;
  const std::string_view kind = removed.mend != members::mend_listening ? ""
                                : is_page_root(access.object, context)  ? "root"
                                                                        : members::hook_listened_to(access, context);
  // An element has none of these members, so a ref that has one is an instance.
  const bool is_certain = instance.is_certain() || instance.kind == Instance::Kind::ref;
  Draft& draft = report(access.property->span, code, kind, context).certain_if(is_certain);
  if (removed.mend != nullptr) removed.mend(access, draft, context);
  if (!instance && draft.fix_draft != nullptr && draft.fix_draft->fix().is_safe())
    draft.fix_draft->assuming(context.format("`{}` is a Vue instance", {context.text(access.object->span)}));
}

// `Vue.set`, `Vue.delete`, and the `set` and `del` that Vue 2.7 exports.
static void check_global_function(const js::Node& use, std::string_view code, Context& context) {
  const std::string_view name = context.script().vue_api(&use).value_or("");
  if (name == "set") members::mend_set(use, report(use.span, code, "", context), context);
  if (name == "delete" || name == "del") members::mend_delete(use, report(use.span, code, "", context), context);
}

static void check_member(const js::Member& access, Context& context) {
  const std::string_view name = js::member_name(&access);
  if (const Removed* removed = find_removed(name)) return check_instance_member(access, *removed, context);
  if ((name == "set" || name == "delete") &&
      has_arguments(call_of(&access, context.script().scopes()), name == "set" ? 3 : 2))
    return check_global_function(access, name == "set" ? "Vue.set" : "Vue.delete", context);
  members::check_renamed_hook_use(access, context);
}

static void check_import(const Import& import, Context& context) {
  if (import.request != "vue") return;
  for (const auto& [local, declaration] : context.script().scopes().top_level()) {
    if (!declaration->declarer->span.contains(import.node->span)) continue;
    const auto* const taken = js::as<js::Property>(context.script().scopes().parent(declaration->identifier));
    const std::string_view name = declaration->specifier != nullptr ? declaration->specifier->name
                                  : taken != nullptr                ? js::key_of(*taken)
                                                                    : "";
    if (name != "set" && name != "del") continue;
    for (const js::Node* use : declaration->references) check_global_function(*use, name, context);
    if (!declaration->references.empty() || context.document().scripts().setup() != nullptr) continue;
    Draft& draft = context.report(import.literal->span, "`vue` exports no `{}`", {name});
    ScriptEditor(context, draft.fix("Remove the import")).remove_import(*declaration);
  }
}

// `const { $listeners } = this`.
static void check_destructuring(const Definition& definition, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  for (const js::Node* node : scopes.nodes_of<js::Kind::declarator>(definition.node)) {
    const auto* const declarator = js::as<js::Declarator>(node);
    for (const js::Node* item : js::items_of(declarator->target)) {
      const auto* const property = js::as<js::Property>(item);
      const Removed* const removed = property != nullptr ? find_removed(js::key_of(*property)) : nullptr;
      const Instance instance = removed != nullptr ? context.script().instance(declarator->value) : Instance{};
      if (instance.definition != &definition) continue;
      Draft& draft = report(property->key->span, removed->name, "taken", context).certain_if(instance.is_certain());
      if (removed->name == "$scopedSlots")
        rename_key(*property, "$slots", context.module(), draft.fix("Use `$slots`").vue3_only(), context);
    }
  }
}

extern constexpr Rule rule{
    .id = "removed-script-api",
    .severity = Severity::error,
    .summary = "The script uses a hook or a member of the instance that is gone",
    .explanation =
        "`beforeDestroy` and `destroyed` are now `beforeUnmount` and `unmounted`. `$on`, `$off`, `$once`, `$set`, "
        "`$delete`, `$listeners`, `$scopedSlots`, `$children`, `$destroy`, `$createElement` and `$vnode` no longer "
        "exist, nor do `Vue.set` and `Vue.delete`.",
    .vue2 = "has the member",
    .vue3 = "gives undefined",
    .advice =
        "Use props and emitted events, or an emitter library, for `$on`; `$attrs` for `$listeners`; `$slots` for "
        "`$scopedSlots`; refs for `$children`; and assignment for `$set`.",
    .example = {R"vue(<!-- App.vue -->
<template><div><LiveClock v-if="shown" /></div></template>
<script>
import LiveClock from './LiveClock.vue'
export default { components: { LiveClock }, data: () => ({ shown: true }) }
</script>
<!-- LiveClock.vue -->
<template><time /></template>
<script>export default { beforeDestroy() { log('stopped') } }</script>)vue",
                R"vue(<!-- App.vue -->
<template><div><LiveClock v-if="shown" /></div></template>
<script>
import LiveClock from './LiveClock.vue'
export default { components: { LiveClock }, data: () => ({ shown: true }) }
</script>
<!-- LiveClock.vue -->
<template><time /></template>
<script>export default { beforeUnmount() { log('stopped') } }</script>)vue"},
    .on_definition = check_destructuring,
    .on_option = members::check_renamed_hook,
    .on_import = check_import,
    .on_member = check_member,
};

}  // namespace vtc::rules::removed_script_api
