#include <algorithm>

#include "migration/audit/start_up/vue_uses.h"

namespace vtc::rules::removed_global_api {

static std::string_view advice_for(const VueUse& use, const js::Scopes& scopes) {
  if (use.name == "compile")
    return "Give the component a `template`, or use the render function that `compile` from `vue` returns.";
  if (use.name == "options")
    return "Ask the application: `app.component(name)` and `app.directive(name)` give what is registered.";
  if (js::member_name(use.access) == "defineReactive") return "Keep the value in a `ref` or a `reactive` object.";
  if (use.name == "config")
    return "Vue 3 does not show its own settings and merge strategies. Write the function yourself.";
  if (use.name == "prototype")
    return "The built-in members of an instance can be neither borrowed nor replaced. Write a function of your own.";
  if (js::is(scopes.user(use.vue), js::Kind::binary))
    return "Instances have no class. Test for a member, such as `'$el' in value`.";
  return {};
}

static void check(const Script& script, Context& context) {
  for (const VueUse& use : find_vue_uses(context.module(), context)) {
    if (use.kind != VueUse::Kind::removed) continue;
    Draft& draft = use.name.empty()
                       ? context.report(use.vue->span, "There is no `Vue` to use as a value")
                       : context.report(use.access->span, "`{}` is gone", {context.text(use.access->span)});
    if (const std::string_view advice = advice_for(use, script.scopes()); !advice.empty()) draft.advice(advice);
  }
}

// `name() { body }` for a descriptor that only has a getter; otherwise empty.
static std::string_view as_computed(std::string_view name, const js::Node* descriptor, ScriptEditor& editor,
                                    Arena& arena) {
  const auto* const getter = js::as<js::Function>(js::property_value(descriptor, "get"));
  const bool is_name = !name.empty() && !is_digit(name.front()) &&
                       std::all_of(name.begin(), name.end(), [](char byte) { return is_word(byte) || byte == '$'; });
  if (!is_name || getter == nullptr || getter->kind == js::Kind::arrow ||
      js::find_property(descriptor, "set") != nullptr)
    return {};
  const std::string_view head = editor.method(name, "", "");
  return arena.concat({head.substr(0, head.find('{')), editor.pattern_of(getter->body->span)});
}

static void fix_getters(const js::Call& call, Draft& draft, Context& context) {
  const js::Node* const user = context.script().scopes().user(&call);
  if (!js::is(user, js::Kind::expression_statement) &&
      !js::is(context.script().scopes().user(user), js::Kind::expression_statement))
    return;
  Arena& arena = context.arena();
  FixDraft fix(&arena, context.file(), "Make it a computed value of every instance");
  ScriptEditor editor(context, fix);
  List<std::string_view> values;
  if (call.arguments.size() == 3)
    values.push_back(arena,
                     as_computed(js::string_of(call.arguments[1]).value_or(""), call.arguments[2], editor, arena));
  for (const js::Node* item : call.arguments.size() == 2 ? js::items_of(call.arguments[1]) : js::Nodes()) {
    const auto* const property = js::as<js::Property>(item);
    values.push_back(arena,
                     property != nullptr ? as_computed(js::key_of(*property), property->value, editor, arena) : "");
  }
  if (values.empty() || std::find(values.begin(), values.end(), "") != values.end()) return;
  const std::string_view options = editor.block({arena, {arena.concat({"computed: ", editor.block(values)})}});
  editor.replace(call.span,
                 context.format("{}.mixin({})", {context.text(js::owner_of(call.arguments.front())->span), options}));
  draft.fix(fix).assuming("the getter reads only what is reactive or constant, and only instances are asked for it");
}

// A getter on a prototype has the instance as `this`.
static void check_getter(const js::Call& call, Context& context) {
  const Script& script = context.script();
  const js::Node* const object = call.arguments.empty() ? nullptr : call.arguments.front();
  const bool is_moved = js::member_name(object) == "globalProperties" && !context.is_on_vue3();
  if (!is_moved && (js::member_name(object) != "prototype" || script.vue_api(object) != "prototype")) return;
  const std::span<const js::Node* const> nodes = script.scopes().nodes_in(call.arguments.back());
  const auto self = std::find_if(nodes.begin(), nodes.end(), [&](const js::Node* node) {
    const js::Node* const owner = node->kind == js::Kind::this_expression ? script.scopes().this_owner(node) : nullptr;
    const auto* const property = js::as<js::Property>(script.scopes().user(owner));
    return property != nullptr && (js::key_of(*property) == "get" || js::key_of(*property) == "set");
  });
  if (self == nodes.end()) return;
  Draft& draft = context.report((*self)->span, "A getter of a global property is not given the instance")
                     .behaviour("has the instance as `this`", "has `globalProperties` as `this`")
                     .advice("Make it a computed value in `app.mixin`, or read the value without `this`.");
  if (!is_moved) fix_getters(call, draft, context);
}

static void check_name(const js::Binary& assignment, Context& context) {
  const std::string_view name = js::member_name(assignment.left);
  if (name != "_" && name != "$") return;
  const js::Node* const owner = js::owner_of(assignment.left);
  if (js::member_name(owner) != "globalProperties" && context.script().vue_api(owner) != "prototype") return;
  context.report(assignment.left->span, "`this.{}` is Vue's own", {name})
      .behaviour("gives the global property", "gives its internal instance")
      .advice("Import the library where it is used, or give the property another name.");
}

extern constexpr Rule rule{
    .id = "removed-global-api",
    .severity = Severity::error,
    .summary = "The script uses Vue as a class, or one of its internals",
    .explanation =
        "Vue 3 has no constructor. With it go `instanceof Vue`, `Vue.options`, `Vue.util`, the built-in members of "
        "`Vue.prototype`, getters there that read the instance, and the object that `Vue.compile` returned.",
    .vue2 = "has it",
    .vue3 = "has nothing like it",
    .advice = "Use the application that `createApp` returns, or a named export of `vue`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
import Vue from 'vue'
export default { created() { log(this instanceof Vue) } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p /></template>
<script>
export default { created() { log('$el' in this) } }
</script>)vue"},
    .on_script = check,
    .on_method_call = {check_getter, {"defineProperty", "defineProperties"}},
    .on_assignment = check_name,
};

}  // namespace vtc::rules::removed_global_api
