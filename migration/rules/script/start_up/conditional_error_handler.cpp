#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::conditional_error_handler {

// The `if` without an `else` whose block holds the assignment.
static const js::Conditional* lone_condition_of(const js::Binary& assignment, const js::Scopes& scopes) {
  const js::Node* const block = scopes.parent(scopes.parent(&assignment));
  const js::Node* const owner = js::as<js::Block>(block) != nullptr ? scopes.parent(block) : nullptr;
  const auto* const condition = js::is(owner, js::Kind::if_statement) ? js::as<js::Conditional>(owner) : nullptr;
  return condition != nullptr && condition->alternate == nullptr ? condition : nullptr;
}

static void check(const js::Binary& assignment, Context& context) {
  const js::Node* const config = js::owner_of(assignment.left);
  if (js::member_name(assignment.left) != "errorHandler" || js::member_name(config) != "config") return;
  const js::Conditional* const condition = lone_condition_of(assignment, context.script().scopes());
  if (condition == nullptr || context.is_on_vue3()) return;
  const std::string_view before = context.source().substr(0, condition->span.begin);
  if (contains(before, "config.errorHandler =")) return;

  Draft& draft = context.report(assignment.left->span, "where this handler is not set, an error now stops the page");
  // The new statement has to name the application, which another fix puts in the place of the global Vue.
  const js::Declaration* const owner = context.script().scopes().declaration_of(js::owner_of(config));
  if (js::name_of(js::owner_of(config)) == "Vue" ||
      (owner != nullptr && owner->specifier != nullptr && owner->specifier->name == "default"))
    return;
  FixDraft& fix = draft.fix("Log the error otherwise").assuming("no other code sets a handler");
  ScriptEditor editor(context, fix);
  editor.replace({condition->span.end - 1, condition->span.end},
                 context.format("} else {\n\t{} = (error) => console.error(error){}\n}",
                                {context.text(assignment.left->span), editor.semicolon()}),
                 condition->span.begin);
}

extern constexpr Rule rule{
    .id = "conditional-error-handler",
    .severity = Severity::warning,
    .summary = "Without an error handler, Vue 3's development build stops at an error",
    .explanation =
        "Vue 2 logs an error in a hook or a template, and goes on. In development Vue 3 throws it again, which leaves "
        "the page half rendered and breaks later updates. An application that sets its handler only for production "
        "has none there.",
    .vue2 = "logs the error, and renders the rest",
    .vue3 = "stops rendering",
    .advice = "Set a handler that calls `console.error` where the condition does not hold.",
    .example = {R"vue(<!-- src/main.js -->
import Vue from 'vue'
import App from './App.vue'
if (process.env.NODE_ENV === 'production') {
  Vue.config.errorHandler = (error) => window.report(error)
}
new Vue({ render: h => h(App) }).$mount('#app')
<!-- src/App.vue -->
<template><p>Shop</p></template>
<script>export default { created() { this.cart.load() } }</script>)vue",
                R"vue(<!-- src/main.js -->
import { createApp } from 'vue'
import App from './App.vue'
const app = createApp(App)
app.config.errorHandler = (error) => (process.env.NODE_ENV === 'production' ? window.report(error) : console.error(error))
app.mount('#app')
<!-- src/App.vue -->
<template><p>Shop</p></template>
<script>export default { created() { this.cart.load() } }</script>)vue"},
    .on_assignment = check,
};

}  // namespace vtc::rules::conditional_error_handler
