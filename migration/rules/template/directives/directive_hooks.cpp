#include <algorithm>

#include "analysis/project/asset_key.h"
#include "analysis/project/script/directives.h"
#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/rewriting/script_helpers.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::directive_hooks {

// `update` ran once the element itself was patched. Of Vue 3's hooks only `updated` sees that, so `beforeUpdate` is
// the second choice.
static std::string_view new_name(std::string_view hook, const js::Node* directive) {
  if (hook == "bind") return "beforeMount";
  if (hook == "inserted") return "mounted";
  if (hook == "unbind") return "unmounted";
  return hook == "update" && js::find_property(directive, "componentUpdated") != nullptr ? "beforeUpdate" : "updated";
}

// Whether an object that nothing in sight registers can only be a directive.
static bool has_shape_of_directive(const Value& object) {
  bool has_sign = false;
  for (const js::Node* item : js::items_of(object.node)) {
    const auto* const property = js::as<js::Property>(item);
    const std::string_view name = property != nullptr ? js::key_of(*property) : "";
    if (!project::is_vue2_directive_hook(name)) continue;
    const auto* const hook = js::as<js::Function>(property->value);
    if (hook == nullptr && !js::is(property->value, js::Kind::identifier)) return false;
    const js::Nodes parameters = hook != nullptr ? hook->parameters : js::Nodes();
    const bool takes_element = !parameters.empty() && js::name_of(parameters[0]) == "el";
    has_sign |= name == "componentUpdated" || (name == "inserted" && !parameters.empty()) ||
                (name != "update" && takes_element) ||
                (parameters.size() > 1 && js::name_of(parameters[1]) == "binding");
  }
  return has_sign;
}

// Whether it is written out in the `directives` of a file whose template never names it.
static bool is_unused_here(const Value& directive, const Context& context) {
  if (directive.module != &context.module() || context.model().elements.empty()) return false;
  const js::Scopes& scopes = context.script().scopes();
  const auto* const entry = js::as<js::Property>(scopes.user(directive.node));
  const auto* const option = entry != nullptr ? js::as<js::Property>(scopes.user(scopes.parent(entry))) : nullptr;
  if (option == nullptr || js::key_of(*option) != "directives") return false;
  const std::string_view name = js::key_of(*entry);
  return !context.mentions(context.format("v-{}", {name})) &&
         !context.mentions(context.format("v-{}", {hyphenate(context.arena(), name)}));
}

// All that is reported about one directive becomes one finding, whose fix has the edits of every part.
static FixDraft* report(Span span, const Value& directive, Context& context) {
  const js::Property* const first = project::first_old_hook(directive.node);
  if (first == nullptr) return nullptr;
  FixDraft& fix = context.report(span, "`{}` is no longer a hook of a directive", {js::key_of(*first)})
                      .caused_by(directive.module->path, first->key->span)
                      .certain_if(!is_unused_here(directive, context))
                      .fix("Rename the hooks")
                      .vue3_only();
  if (js::find_property(directive.node, "update") != nullptr &&
      js::find_property(directive.node, "componentUpdated") != nullptr)
    fix.assuming("`update` may run before the element is patched");
  return &fix;
}

static void rename_hooks(Span span, const Value& directive, Context& context) {
  FixDraft* const fix = report(span, directive, context);
  if (fix == nullptr) return;
  for (const js::Node* item : js::items_of(directive.node)) {
    const auto* const hook = js::as<js::Property>(item);
    if (hook == nullptr) fix->assuming("the hooks that it spreads are renamed too");
    if (hook != nullptr && project::is_vue2_directive_hook(js::key_of(*hook)))
      rename_key(*hook, new_name(js::key_of(*hook), directive.node), *directive.module, *fix, context);
  }
}

static void check_registered(const Value& registered, Span span, Context& context) {
  const Value directive = project::evaluate_directive(registered, context.evaluator());
  if (const js::Property* first = project::first_old_hook(directive.node))
    rename_hooks(directive.module == &context.module() ? first->key->span : span, directive, context);
}

static void check_option(const Option& option, Context& context) {
  if (option.name != "directives") return;
  for (const project::Entry& entry : context.evaluator().entries(context.script().at(option.value())).items)
    check_registered(entry.value,
                     (entry.value.module == &context.module() ? entry.value.node : option.property->key)->span,
                     context);
}

static void check_registration(const js::Call& call, Context& context) {
  if (has_arguments(&call, 2))
    check_registered(context.script().at(call.arguments[1]), call.arguments[1]->span, context);
}

static void check_shapes(const Script& script, Context& context) {
  for (const js::Node* node : script.scopes().nodes_of<js::Kind::object>()) {
    if (!has_shape_of_directive(script.at(node))) continue;
    const auto* const holder = js::as<js::Property>(script.scopes().user(node));
    if (holder != nullptr && project::is_option_name(js::key_of(*holder))) continue;
    if (const js::Property* first = project::first_old_hook(node))
      rename_hooks(first->key->span, script.at(node), context);
  }
}

static bool is_registered_anywhere(const Value& object, const Context& context) {
  const js::Property* const first = project::first_old_hook(object.node);
  if (first == nullptr) return false;
  const auto is_it = [&](const auto& entry) {
    return entry.value->file == object.module->path && entry.value->old_hook_key.begin == first->key->span.begin;
  };
  const auto& global = context.app().globals().directives;
  const auto& local = context.project().component(context.file()).own_directives;
  return has_shape_of_directive(object) || std::any_of(global.begin(), global.end(), is_it) ||
         std::any_of(local.begin(), local.end(), is_it);
}

// The object around the hook whose `binding.def` the node is; unknown for any other node.
static Value own_definition(const js::Node* node, const Script& script) {
  if (js::member_name(node) != "def" && js::member_name(node) != "dir") return {};
  const js::Declaration* const binding = script.scopes().declaration_of(js::owner_of(node));
  return binding != nullptr ? script.at(script.scopes().parent(script.scopes().user(binding->declarer))) : Value{};
}

// Code that calls a hook itself, as `update` may call `bind`.
static void check_hook_use(const js::Member& access, Context& context) {
  const std::string_view name = js::member_name(&access);
  if (!project::is_vue2_directive_hook(name) || js::is(start_of_path(&access), js::Kind::this_expression)) return;
  const Value own = own_definition(access.object, context.script());
  const Value directive = own.node != nullptr ? own : context.script().evaluate(access.object);
  if (js::find_property(directive.node, name) == nullptr || !is_registered_anywhere(directive, context)) return;
  rename_member(access, new_name(name, directive.node), *report(access.property->span, directive, context));
}

static void check_use(const Attribute& attribute, Context& context) {
  if (attribute.directive != Directive::custom) return;
  const std::string_view name = attribute.directive_name;
  const project::DirectiveDefinition* const directive =
      context.project().find_directive(context.file(), context.own_summary(), name, context.arena());
  if (directive == nullptr || directive->file.empty()) {
    context
        .report(attribute.name_span, "the definition of `v-{}` was not found: check that it has Vue 3's hooks", {name})
        .severity(Severity::info)
        .possible()
        .grouped_by(project::asset_key(name, context.arena()));
  } else if (!directive->old_hook.empty()) {
    const project::Module& module = context.module_at(directive->file);
    const auto& nodes = module.scopes().nodes();
    const js::Node* const* const hook = std::partition_point(nodes.begin(), nodes.end(), [&](const js::Node* node) {
      return node->span.begin < directive->old_hook_key.begin;
    });
    if (hook != nodes.end())
      rename_hooks(attribute.name_span, Value::of(module, module.scopes().parent(*hook)), context);
  }
}

extern constexpr Rule rule{
    .id = "directive-hooks",
    .severity = Severity::error,
    .summary = "The hooks of a custom directive have new names",
    .explanation =
        "Vue 3 silently ignores `bind`, `inserted`, `update`, `componentUpdated` and `unbind`. They are now "
        "`beforeMount`, `mounted`, `beforeUpdate`, `updated` and `unmounted`.",
    .vue2 = "calls the hook",
    .vue3 = "never calls it",
    .advice = "Name the hooks `beforeMount`, `mounted`, `updated` and `unmounted`.",
    .example = {R"vue(<!-- App.vue -->
<template><p v-tip="'Help'">?</p></template>
<script>
export default { directives: { tip: { inserted(element, { value }) { element.title = value } } } }
</script>)vue",
                R"vue(<!-- App.vue -->
<template><p v-tip="'Help'">?</p></template>
<script>
export default { directives: { tip: { mounted(element, { value }) { element.title = value } } } }
</script>)vue"},
    .on_attribute = check_use,
    .on_script = check_shapes,
    .on_option = check_option,
    .on_method_call = {check_registration, {"directive"}},
    .on_member = check_hook_use,
};

}  // namespace vtc::rules::directive_hooks
