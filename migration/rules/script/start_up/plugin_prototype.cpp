#include <algorithm>
#include <set>

#include "migration/audit/start_up/vue_uses.h"

namespace vtc::rules::plugin_prototype {

// A plugin for both versions uses `prototype` only on Vue 2.
static bool knows_vue3(const js::Declaration& parameter, const js::Scopes& scopes) {
  return std::any_of(parameter.references.begin(), parameter.references.end(), [&](const js::Node* use) {
    return js::member_name(scopes.user(scopes.user(use))) == "globalProperties";
  });
}

// What is left of Vue's own members is known by the parameter's name.
static bool can_be_renamed(const js::Declaration& parameter, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  return parameter.kind == js::DeclarationKind::parameter && parameter.name != "app" &&
         std::all_of(parameter.references.begin(), parameter.references.end(), [&](const js::Node* reference) {
           const std::optional<VueUse> use = vue_use_at(reference, context.module(), context);
           const bool is_argument = js::is(scopes.user(reference), js::Kind::call);
           return use && (use->kind == VueUse::Kind::application || is_argument) &&
                  scopes.lookup("app", reference) == nullptr;
         });
}

static void rename(const js::Declaration& parameter, ScriptEditor& editor, const Context& context) {
  const Span span = parameter.identifier->span;
  const std::string_view type = context.text(span).substr(parameter.name.size());
  if (!contains(type, "Vue")) return editor.replace(span, context.arena().concat({"app", type}));
  const bool is_taken = context.document().scripts().uses_name("App");
  editor.replace(span,
                 context.format("app: {}", {editor.import_name("vue", "App", nullptr, is_taken ? "VueApp" : "App")}));
}

static void check_parameter(const js::Declaration& parameter, const VueUse& first, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  if (knows_vue3(parameter, scopes)) return;
  Draft& draft = context.report(first.access->span, "A plugin is given the application, which has no `prototype`");
  FixDraft& fix = draft.fix("Use `config.globalProperties`").vue3_only().last();
  fix.assuming("the function is given the application, and nothing needs the members on a prototype");
  ScriptEditor editor(context, fix);
  const std::string_view around = context.text(parameter.declarer->span);
  const bool renames = can_be_renamed(parameter, context) && !contains(around, " app ") && !contains(around, " app.");
  if (renames) rename(parameter, editor, context);
  for (const js::Node* reference : parameter.references) {
    const std::optional<VueUse> use = vue_use_at(reference, context.module(), context);
    const bool is_prototype = use && use->kind == VueUse::Kind::application && use->name == "prototype";
    if (is_prototype || renames) use_application(*use, renames ? "app" : parameter.name, editor);
    if (is_prototype && reference != first.vue) draft.related(context.file(), use->access->span);
  }
}

static void check(const Script& script, Context& context) {
  if (!context.mentions(".prototype")) return;
  std::set<const js::Declaration*> seen;
  for (const VueUse& use : find_vue_uses(context.module(), context)) {
    if (use.source != VueUse::Source::parameter || use.kind != VueUse::Kind::application || use.name != "prototype")
      continue;
    const js::Declaration* const parameter = script.scopes().declaration_of(use.vue);
    if (parameter != nullptr && seen.insert(parameter).second) check_parameter(*parameter, use, context);
  }
}

extern constexpr Rule rule{
    .id = "plugin-prototype",
    .severity = Severity::error,
    .summary = "A plugin adds members through globalProperties",
    .explanation =
        "`install` gets the application in place of Vue. What every instance should have goes into its "
        "`config.globalProperties`.",
    .vue2 = "adds the member to every instance",
    .vue3 = "throws, as `prototype` is undefined",
    .advice = "Write `app.config.globalProperties` for `Vue.prototype`.",
    .example = {R"vue(<!-- src/main.js -->
import Vue from 'vue'
import App from './App.vue'
import money from './money'

Vue.use(money)
new Vue({ render: h => h(App) }).$mount('#app')
<!-- src/money.js -->
export default {
  install(Vue) { Vue.prototype.$currency = 'EUR' },
}
<!-- src/App.vue -->
<template><p>{{ $currency }}</p></template>)vue",
                R"vue(<!-- src/main.js -->
import { createApp } from 'vue'
import App from './App.vue'
import money from './money'

createApp(App).use(money).mount('#app')
<!-- src/money.js -->
export default {
  install(app) { app.config.globalProperties.$currency = 'EUR' },
}
<!-- src/App.vue -->
<template><p>{{ $currency }}</p></template>)vue"},
    .on_script = check,
};

}  // namespace vtc::rules::plugin_prototype
