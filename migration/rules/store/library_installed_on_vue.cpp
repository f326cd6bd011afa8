#include <algorithm>

#include "migration/audit/companions/companions.h"

namespace vtc::rules::library_installed_on_vue {

// The statement that does nothing but this call, also under a condition that has no effect of its own.
static const js::Node* statement_of(const js::Call& call, const js::Scopes& scopes) {
  const js::Node* const statement = scopes.parent(&call);
  if (!js::is(statement, js::Kind::expression_statement)) return nullptr;
  const js::Node* outer = scopes.parent(statement);
  if (js::is(outer, js::Kind::block) && js::as<js::Block>(outer)->statements.size() == 1) outer = scopes.parent(outer);
  const auto* const condition = js::as<js::Conditional>(outer);
  if (condition == nullptr || condition->alternate != nullptr) return statement;
  const auto test = scopes.nodes_in(condition->test);
  const auto has_effect = [](const js::Node* node) {
    return node->kind == js::Kind::call || node->kind == js::Kind::assignment || node->kind == js::Kind::update;
  };
  return std::any_of(test.begin(), test.end(), has_effect) ? statement : condition;
}

// Vuex 4 still has `Vuex.Store`, so that is no finding. It goes here, where it is all that would keep the import.
static void retire_vuex(const js::Node* argument, ScriptEditor& editor, const Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const js::Declaration* const name = scopes.declaration_of(argument);
  if (name == nullptr || name->is_exported || scopes.lookup(name->name, scopes.nodes().front()) != name) return;
  List<const js::Call*> creations;
  for (const js::Node* use : name->references) {
    if (use == argument) continue;
    const auto* const creation = js::as<js::Call>(scopes.parent(scopes.parent(use)));
    if (!js::is(creation, js::Kind::new_expression) || js::member_name(creation->callee) != vuex.constructor) return;
    creations.push_back(context.arena(), creation);
  }
  if (creations.empty()) return editor.remove_import(*name);

  const bool is_taken = context.document().scripts().uses_name(vuex.factory);
  const std::string_view factory = editor.fresh_name(is_taken ? "createVuexStore" : vuex.factory);
  const auto* const statement = js::as<js::ModuleDeclaration>(name->declarer);
  const auto* const declarator = js::as<js::Declarator>(name->declarer);
  const std::string_view specifier =
      is_taken ? context.format(statement != nullptr ? "{} as {}" : "{}: {}", {vuex.factory, factory}) : factory;
  if (statement != nullptr && !contains(context.text(statement->span), '{')) {
    editor.replace(name->specifier->span, editor.braces(specifier));
  } else if (declarator != nullptr && js::is(declarator->value, js::Kind::call)) {
    editor.replace(declarator->target->span, editor.braces(specifier));
  } else {
    return;
  }
  for (const js::Call* creation : creations) {
    editor.replace({creation->span.begin, creation->callee->span.end}, factory);
    if (creation->arguments.empty()) editor.replace({creation->callee->span.end, creation->span.end}, "({})");
  }
}

static void check(const js::Call& call, Context& context) {
  if (call.arguments.empty()) return;
  const js::Node* const argument = js::without_casts(call.arguments.front());
  for (const Companion* companion : {&vue_router, &vuex, &vue_i18n}) {
    if (companion_api(argument, *companion, context) != "") continue;
    Draft& draft = context.report(call.span, "`{}` is no longer a plugin", {context.text(argument->span)});
    const js::Node* const statement = statement_of(call, context.script().scopes());
    const auto* const chained = js::as<js::Call>(js::owner_of(call.callee));
    if (statement == nullptr && js::member_name(context.script().scopes().parent(&call)).empty()) return;

    FixDraft& fix = draft.fix("Remove the call").vue3_only();
    ScriptEditor editor(context, fix);
    if (statement != nullptr && chained == nullptr) {
      editor.remove_statement(*statement);
    } else {
      fix.remove({js::owner_of(call.callee)->span.end, call.span.end});
    }
    if (companion == &vuex) retire_vuex(argument, editor, context);
  }
}

extern constexpr Rule rule{
    .id = "library-installed-on-vue",
    .severity = Severity::error,
    .summary = "Vue Router, Vuex and vue-i18n are no longer installed with `Vue.use`",
    .explanation =
        "The router, the store and the i18n object are now the plugins themselves, and the application uses them. "
        "Where the same file makes the store, the fix also writes `createStore`.",
    .vue2 = "installs the library for every instance",
    .vue3 = "throws, or does not build",
    .advice = "Remove the call, and write `app.use(router)`, `app.use(store)` or `app.use(i18n)` before `app.mount`.",
    .example = {R"(<!-- src/main.js -->
import Vue from 'vue'
import Vuex from 'vuex'
Vue.use(Vuex)
const store = new Vuex.Store({ state: { count: 2 } })
new Vue({ store, template: '<p>{{ $store.state.count }}</p>' }).$mount('#app'))",
                R"(<!-- src/main.js -->
import { createApp } from 'vue'
import { createStore } from 'vuex'
const store = createStore({ state: { count: 2 } })
createApp({ template: '<p>{{ $store.state.count }}</p>' }).use(store).mount('#app'))"},
    .on_method_call = {check, {"use"}},
};

}  // namespace vtc::rules::library_installed_on_vue
