#include "migration/audit/facts/effects.h"
#include "migration/audit/start_up/dead_code.h"
#include "migration/audit/start_up/vue_uses.h"

namespace vtc::rules::removed_config {

// The body of `tag => ...` for a list of names and patterns; empty for anything else.
static std::string_view custom_element_test(const js::Node* list, const Context& context) {
  Buffer test(context.arena());
  for (const js::Node* item : js::items_of(list)) {
    if (!js::is(item, js::Kind::regex) && !js::is(item, js::Kind::string)) return {};
    test << (test.empty() ? "" : " || ")
         << context.format(item->kind == js::Kind::regex ? "{}.test(tag)" : "tag === {}", {context.text(item->span)});
  }
  return test.view();
}

static void fix_setting(const VueUse& use, const js::Binary& assignment, Draft& draft, Context& context) {
  const std::string_view key = js::member_name(use.access);
  const std::string_view config = context.text(js::owner_of(use.access)->span);
  FixDraft fix(&context.arena(), context.file(), "Remove the setting");
  if (key == "ignoredElements") {
    const std::string_view test = custom_element_test(assignment.right, context);
    if (test.empty()) return;
    draft.fix("Use `compilerOptions.isCustomElement`")
        .vue3_only()
        .assuming("the build gives the same `isCustomElement` to the compiler of .vue files")
        .replace(assignment.span, context.format("{}.compilerOptions.isCustomElement = tag => {}", {config, test}));
  } else if (key == "silent" && js::is_boolean(assignment.right, true)) {
    draft.fix("Use `warnHandler`")
        .vue3_only()
        .replace(assignment.span, context.format("{}.warnHandler = () => {}", {config, "{}"}));
  } else if (ScriptEditor editor(context, fix);
             is_repeatable(assignment.right, context.arena()) && remove_effect(assignment, editor, context)) {
    // Templates are rewritten by the aliases, so those go after them.
    if (key == "keyCodes") fix.last().assuming("no template uses these aliases any more");
    draft.fix(fix).vue3_only();
  }
}

static void check(const Script& script, Context& context) {
  if (!context.mentions(".config.")) return;
  for (const VueUse& use : find_vue_uses(context.module(), context)) {
    if (use.kind != VueUse::Kind::old_setting) continue;
    const std::string_view key = js::member_name(use.access);
    Draft& draft = context.report(use.access->span, "`Vue.config.{}` is gone", {key});
    if (key == "keyCodes") draft.advice("Remove it, and name each key in its listener as `KeyboardEvent.key` does.");
    if (key == "ignoredElements")
      draft.advice(
          "Set `compilerOptions.isCustomElement` where the build compiles .vue files, and in `app.config` for "
          "templates in strings.");
    const js::Node* setting = use.access;
    if (key == "keyCodes" && js::is(script.scopes().user(setting), js::Kind::member))
      setting = script.scopes().user(setting);
    const js::Node* const user = script.scopes().user(setting);
    if (js::is(user, js::Kind::assignment) && script.scopes().is_written(setting))
      fix_setting(use, *js::as<js::Binary>(user), draft, context);
  }
}

extern constexpr Rule rule{
    .id = "removed-config",
    .severity = Severity::error,
    .summary = "A key of Vue.config is gone",
    .explanation =
        "`productionTip`, `devtools`, `silent` and `keyCodes` have no counterpart on an application. `ignoredElements` "
        "has become `isCustomElement`, an option of the compiler.",
    .vue2 = "takes the setting",
    .vue3 = "has no `Vue.config`",
    .advice = "Remove the setting. For the devtools in production, define `__VUE_PROD_DEVTOOLS__` in the build.",
    .example = {R"vue(<!-- src/main.js -->
import Vue from 'vue'
import App from './App.vue'

Vue.config.productionTip = false
new Vue({ render: h => h(App) }).$mount('#app')
<!-- src/App.vue -->
<template><p>Open</p></template>)vue",
                R"vue(<!-- src/main.js -->
import { createApp } from 'vue'
import App from './App.vue'

createApp(App).mount('#app')
<!-- src/App.vue -->
<template><p>Open</p></template>)vue"},
    .on_script = check,
};

}  // namespace vtc::rules::removed_config
