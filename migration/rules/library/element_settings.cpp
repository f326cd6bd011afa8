#include "common/js/query.h"
#include "migration/audit/library/element_settings_module.h"
#include "migration/audit/library/packages.h"
#include "migration/audit/library/report.h"
#include "migration/audit/library/tables.h"
#include "migration/audit/rewriting/script_editor.h"
#include "migration/audit/rewriting/support_files.h"

namespace vtc::rules::element_settings {

static void offer(Draft& draft, const ElementSettings& settings, const UsedLibrary& library, const Context& context) {
  FixDraft& fix = library_fix(context, library);
  if (!settings.add_to(fix).empty()) draft.fix(fix);
}

static void check_member(const js::Member& access, Context& context) {
  if (context.mentions(support_file_mark)) return;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  if (!library) return;
  const ElementSettings settings(context);
  if (settings.is_installed() && !context.script().scopes().is_written(&access)) return;
  Draft& draft = context.report(access.property->span, "`$ELEMENT` is gone from Element Plus")
                     .advice("Give `size` and `zIndex` in the plugin's options, or to <el-config-provider>.");
  if (!settings.is_installed()) offer(draft, settings, *library, context);
}

static void check_import(const Import& import, Context& context) {
  if (!import.request.starts_with("element-ui/")) return;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  if (!library || !is_left_to(library->library->imports.find(import.request, context.arena()), "element-settings"))
    return;
  Draft& draft = context.report(import.literal->span, "`{}` is gone from Element Plus", {import.request})
                     .behaviour("sets the locale", "does not build");
  FixDraft& fix = library_fix(context, *library);
  const std::string_view path = ElementSettings(context).add_to(fix);
  if (path.empty()) return;
  ScriptEditor editor(context, fix);
  editor.replace(import.literal->span, editor.string(editor.request_for(path)));
  draft.fix(fix);
}

// Those whose own texts a user commonly sees.
static bool has_texts(const Value& component, const UsedLibrary& library, const Context& context) {
  if (!component.is_from("element-ui") && !component.is_from("element-plus")) return false;
  return bool(find_in_table(library, "with-texts", component.exported, context));
}

static void check_call(const js::Call& call, Context& context) {
  if (call.arguments.empty() || !context.mentions("element-")) return;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  if (!library) return;
  if (installs_library(call, *library, context)) {
    const js::Property* const option = js::find_property(context.script().evaluate(call.arguments.back()).node, "i18n");
    if (option == nullptr) return;
    Draft& draft = context.report(call.arguments.back()->span, "Element Plus has no option `i18n`")
                       .behaviour("has its texts translated", "shows English texts");
    offer(draft, ElementSettings(context), *library, context);
  } else if (!library->is_switched && has_texts(context.script().evaluate(call.arguments.back()), *library, context)) {
    const ElementSettings settings(context);
    if (settings.is_installed() || settings.has_plugin()) return;
    Draft& draft = context.report(call.arguments.back()->span, "this component now speaks English, not Chinese")
                       .severity(Severity::warning)
                       .behaviour("shows Chinese texts", "shows English texts")
                       .once_per_file();
    offer(draft, settings, *library, context);
  }
}

extern constexpr Rule rule{
    .id = "element-settings",
    .severity = Severity::error,
    .summary = "Element Plus has no global settings that code can change",
    .explanation =
        "Element UI read its size from `$ELEMENT`, and its texts from the module `locale` or the option `i18n`, in "
        "Chinese by default. The fix adds `element-settings.js`, a plugin that keeps these and hands them to Element "
        "Plus.",
    .vue2 = "has the settings",
    .vue3 = "gives undefined",
    .advice = "Give the `locale` of the current language in the plugin's options, or to <el-config-provider>.",
    .example = {R"vue(<!-- src/main.js -->
import Vue from 'vue'
import Element from 'element-ui'
import App from './App.vue'
Vue.use(Element, { i18n: (path) => (path === 'el.table.emptyText' ? 'Bare' : null) })
new Vue({ render: h => h(App) }).$mount('#app')
<!-- src/App.vue -->
<template><el-table :data="[]" /></template>)vue",
                R"vue(<!-- src/main.js -->
import { createApp } from 'vue'
import Element from 'element-plus'
import App from './App.vue'
createApp(App).use(Element, { locale: { name: 'en', el: { table: { emptyText: 'Bare' } } } }).mount('#app')
<!-- src/App.vue -->
<template><el-table :data="[]" /></template>)vue"},
    .on_import = check_import,
    .on_method_call = {check_call, {"use", "component"}},
    .on_named_member = {check_member, {"$ELEMENT"}},
};

}  // namespace vtc::rules::element_settings
