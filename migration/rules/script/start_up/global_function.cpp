#include "migration/audit/start_up/vue_uses.h"

namespace vtc::rules::global_function {

// A literal, or `Object.assign` into one: nothing else holds it.
static bool is_new_object(const js::Node* value) {
  const auto* const call = js::as<js::Call>(js::without_casts(value));
  const bool is_copy = call != nullptr && !call->arguments.empty() && js::member_name(call->callee) == "assign" &&
                       js::name_of(js::owner_of(call->callee)) == "Object";
  return js::as<js::Collection>(js::without_casts(is_copy ? call->arguments.front() : value)) != nullptr;
}

// Vue 2 makes the object itself reactive, and Vue 3 only the proxy that it returns.
static void fix_observable(const VueUse& use, Draft& draft, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto* const call = js::as<js::Call>(scopes.user(use.access));
  if (call == nullptr || call->arguments.size() != 1) return;
  const js::Node* const argument = js::without_casts(call->arguments.front());
  const js::Declaration* const variable = scopes.declaration_of(argument);
  const bool is_literal = js::as<js::Collection>(argument) != nullptr;
  const bool is_only_use = variable != nullptr && !variable->is_exported && variable->references.size() == 1 &&
                           js::as<js::Collection>(js::without_casts(variable->only_value)) != nullptr;
  const js::Node* const statement = scopes.user(call);
  const bool drops_result = js::is(statement, js::Kind::expression_statement);
  const bool has_own_value = variable != nullptr && is_new_object(variable->only_value);
  draft.advice("Write `reactive(object)`, and use only what it returns.");
  if (drops_result && !has_own_value) return;

  FixDraft& fix = draft.fix("Use `reactive`").vue3_only();
  ScriptEditor editor(context, fix);
  const std::string_view reactive = vue_export("reactive", use.vue, editor, context);
  if (is_literal || is_only_use || !has_own_value) {
    editor.replace(use.access->span, reactive);
    if (!is_literal && !is_only_use) fix.assuming("nothing changes the object itself, past the proxy that is returned");
    return;
  }
  // The variable has other users, who must get the proxy too.
  const Span value = variable->only_value->span;
  fix.insert(value.begin, context.format("{}(", {reactive})).insert(value.end, ")");
  fix.assuming("nothing needs the plain object");
  if (drops_result) {
    editor.remove_statement(*statement);
  } else {
    editor.replace(call->span, variable->name);
  }
}

static void fix_function(const VueUse& use, Draft& draft, Context& context) {
  const std::string_view name = js::member_name(use.access);
  if (name == "observable") return fix_observable(use, draft, context);
  if (name == "$isServer") {
    const js::Node* const user = context.script().scopes().user(use.access);
    const bool stands_alone = js::is(user, js::Kind::declarator) || js::is(user, js::Kind::if_statement);
    FixDraft& fix = draft.fix("Test for a window").assuming("every page has a `window`, and no server has");
    const std::string_view test =
        context.format("typeof window === {}", {ScriptEditor(context, fix).string("undefined")});
    fix.replace(use.access->span, stands_alone ? test : context.format("({})", {test}));
    return;
  }
  if (name == "extend") {
    draft.fix("Use `Object.assign`")
        .assuming("the source inherits no properties")
        .replace(use.access->span, "Object.assign");
    return;
  }
  const js::Scopes& scopes = context.script().scopes();
  const auto* const call = js::as<js::Call>(scopes.user(use.access));
  const bool is_next_tick = name.ends_with("nextTick");
  const bool has_this = is_next_tick && call != nullptr && call->callee == use.access && call->arguments.size() == 2;
  if (scopes.is_written(use.access) ||
      (has_this && js::as<js::Function>(call->arguments[0]) == nullptr && !js::is_path(call->arguments[0])) ||
      (has_this && js::is(call->arguments[0], js::Kind::arrow))) {
    return;
  }
  FixDraft& fix = draft.fix(context.format("Import `{}`", {is_next_tick ? "nextTick" : name})).vue3_only();
  ScriptEditor editor(context, fix);
  editor.replace(use.access->span, vue_export(is_next_tick ? "nextTick" : name, use.vue, editor, context));
  if (name == "version") fix.assuming("the code is ready for a version that starts with 3");
  if (has_this)
    fix.replace({call->arguments[0]->span.end, call->arguments[1]->span.begin}, ".bind(")
        .insert(call->arguments[1]->span.end, ")");
}

static void check(const Script&, Context& context) {
  for (const VueUse& use : find_vue_uses(context.module(), context)) {
    if (use.kind != VueUse::Kind::function) continue;
    Draft& draft = context.report(use.access->span, "`{}` is no longer there", {context.text(use.access->span)});
    fix_function(use, draft, context);
    // They share an import.
    if (draft.fix_draft != nullptr)
      draft.fix_draft->in_group(
          context.format("{} {}", {js::member_name(use.access), draft.fix_draft->fix().assumption}), context.file());
  }
}

extern constexpr Rule rule{
    .id = "global-function",
    .severity = Severity::error,
    .summary = "A function of Vue has become an export",
    .explanation =
        "`nextTick` and `version` are imported by name. `Vue.observable` is now `reactive`, which leaves its argument "
        "as "
        "it is and returns a proxy. `Vue.util.extend` was `Object.assign` in all but name.",
    .vue2 = "has the function on Vue",
    .vue3 = "only exports it",
    .advice = "Import the function from `vue` by its name.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>{{ pantry.jars }}</p></template>
<script>
import Vue from 'vue'
const pantry = Vue.observable({ jars: 1 })
Vue.nextTick(() => pantry.jars++)
export default { computed: { pantry: () => pantry } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><p>{{ pantry.jars }}</p></template>
<script>
import { nextTick, reactive } from 'vue'
const pantry = reactive({ jars: 1 })
nextTick(() => pantry.jars++)
export default { computed: { pantry: () => pantry } }
</script>)vue"},
    .on_script = check,
};

}  // namespace vtc::rules::global_function
