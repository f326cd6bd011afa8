#include "migration/audit/start_up/plan.h"

namespace vtc::rules::global_api {

// A file's uses are one finding, placed at the first. The entry, which alone can mend them, reports the same one.
static Draft& report(Span span, const VueUse& first, std::string_view file, Context& context) {
  Draft& draft = first.name.empty() ? context.report(span, "There is no global `Vue` to pass on")
                                    : context.report(span, "`Vue.{}` now belongs to an application", {first.name});
  if (context.project().app(file).layout().is_nuxt)
    draft.advice("Export `defineNuxtPlugin(({ vueApp }) => ...)`, and register it on `vueApp`.");
  return draft.caused_by(file, first.access->span);
}

// In `const http = Vue.prototype.$http = value`, only the registration has to wait for the application.
static bool split_declaration(const VueUse& use, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Node* const member = scopes.user(use.access);
  const js::Node* const assignment = scopes.user(member);
  const auto* const declarator = js::as<js::Declarator>(scopes.user(assignment));
  if (use.name != "prototype" || declarator == nullptr || !scopes.is_written(member) ||
      !js::is(assignment, js::Kind::assignment) || assignment->parenthesized ||
      js::name_of(declarator->target).empty() || scopes.function_around(assignment) != nullptr ||
      js::as<js::Binary>(assignment)->op != js::Token::assign ||
      js::as<js::Variables>(scopes.parent(declarator))->declarators.size() != 1) {
    return false;
  }
  FixDraft& fix = context.report(member->span, "A declaration also adds to `Vue.prototype`")
                      .fix("Add it in a statement of its own");
  ScriptEditor editor(context, fix);
  fix.remove(make_span(assignment->span.begin,
                       skip_js_space(context.source(), context.source().find('=', member->span.end) + 1)));
  editor.insert_after(
      *scopes.statement_around(assignment),
      context.format("{} = {}{}", {context.text(member->span), js::name_of(declarator->target), editor.semicolon()}));
  return true;
}

static void check(const Script&, Context& context) {
  const List<Creation> roots = find_roots(context);
  const bool is_entry = !roots.empty();
  const VueUse* first = nullptr;
  for (const VueUse& use : find_vue_uses(context.module(), context)) {
    if (!use.needs_application()) continue;
    if (!is_entry && split_declaration(use, context)) continue;
    if (first == nullptr) first = &use;
    report(use.access->span, *first, context.file(), context);
  }
  for (const StartUpChange& change : plan_start_up(roots, context)) {
    if (!change.uses.empty())
      report(roots.front().node->callee->span, change.uses.front(), change.file, context).fix(*change.fix);
  }
}

extern constexpr Rule rule{
    .id = "global-api",
    .severity = Severity::error,
    .summary = "Plugins, components and settings are registered on the application",
    .explanation =
        "`use`, `component`, `directive`, `mixin` and `config` are members of what `createApp` returns, and "
        "`config.globalProperties` stands in for `Vue.prototype`. A module that is imported before the application "
        "exists cannot register anything as it loads.",
    .vue2 = "has one Vue for the whole page",
    .vue3 = "has no such object",
    .advice =
        "Move the code into a function that takes `app`, and pass that to `app.use` in the entry. Code that runs later "
        "can import `app`, or the value that it reads.",
    .example = {R"vue(<!-- src/main.js -->
import Vue from 'vue'
import App from './App.vue'
import './units'

new Vue({ render: h => h(App) }).$mount('#app')
<!-- src/units.js -->
import Vue from 'vue'

Vue.prototype.$kilos = grams => grams / 1000
<!-- src/App.vue -->
<template><p>{{ $kilos(2500) }}</p></template>)vue",
                R"vue(<!-- src/main.js -->
import { createApp } from 'vue'
import App from './App.vue'
import installUnits from './units'

createApp(App).use(installUnits).mount('#app')
<!-- src/units.js -->
export default function installUnits(app) {
  app.config.globalProperties.$kilos = grams => grams / 1000
}
<!-- src/App.vue -->
<template><p>{{ $kilos(2500) }}</p></template>)vue"},
    .on_script = check,
};

}  // namespace vtc::rules::global_api
