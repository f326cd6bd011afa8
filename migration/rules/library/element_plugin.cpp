#include "common/js/query.h"
#include "migration/audit/library/packages.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::element_plugin {

static bool sets_locale_elsewhere(const Context& context) {
  return context.mentions("element-ui/lib/locale") || context.mentions("element-plus/es/locale") ||
         context.mentions("/element-settings");
}

static void check_locale(const js::Call& call, const UsedLibrary& library, Context& context) {
  if (library.is_switched || sets_locale_elsewhere(context)) return;
  const Value options = call.arguments.size() > 1 ? context.script().evaluate(call.arguments[1]) : Value{};
  const project::Entries entries = context.evaluator().entries(options);
  for (const project::Entry& entry : entries.items) {
    if (entry.name == "locale" || entry.name == "i18n") return;
  }
  if (call.arguments.size() > 1 && (!entries.is_complete || options.module != &context.module())) return;

  FixDraft& fix = library_fix(context, library).assuming("neither another file nor the build picks Element's locale");
  ScriptEditor editor(context, fix);
  const std::string_view locale = editor.import_name("element-plus/es/locale/lang/zh-cn", "default", &call, "zhCn");
  const std::string_view option = context.format("locale: {}", {locale});
  editor.append_item(options.node != nullptr ? *options.node : call,
                     options.node != nullptr ? option : editor.braces(option));
  Draft& draft =
      context
          .report(call.arguments.front()->span, "Element Plus speaks English by default, and Element UI spoke Chinese")
          .severity(Severity::warning);
  if (!locale.empty()) draft.fix(fix);
}

// `Vue.use(Loading.directive)`
static void check_directive(const js::Node& plugin, const UsedLibrary& library, Context& context) {
  const Value value = context.script().evaluate(&plugin);
  if (js::member_name(&plugin) != "directive" || !(value.is_from("element-ui") || value.is_from("element-plus")))
    return;
  context.report(plugin.span, "`Loading` itself is the plugin in Element Plus")
      .severity(Severity::error)
      .behaviour("registers `v-loading`", "registers nothing")
      .fix(library_fix(context, library).remove({js::owner_of(&plugin)->span.end, plugin.span.end}));
}

static void check(const js::Call& call, Context& context) {
  if (call.arguments.empty()) return;
  const std::optional<UsedLibrary> library = used_library("element-ui", context);
  if (!library) return;
  if (installs_library(call, *library, context)) check_locale(call, *library, context);
  check_directive(*call.arguments.front(), *library, context);
}

extern constexpr Rule rule{
    .id = "element-plugin",
    .severity = Severity::error,
    .summary = "Element Plus is installed in another way",
    .explanation =
        "Its own texts are English unless the plugin is given a locale; those of Element UI were Chinese. An "
        "application that imports on demand installs `ElLoading`, not its `directive`.",
    .vue2 = "shows Chinese texts",
    .vue3 = "shows English texts",
    .advice = "Pass `locale` in the plugin's options, from `element-plus/es/locale/lang/zh-cn`.",
    .example = {R"vue(<!-- src/main.js -->
import Vue from 'vue'
import Element from 'element-ui'
import App from './App.vue'
Vue.use(Element)
new Vue({ render: h => h(App) }).$mount('#app')
<!-- src/App.vue -->
<template><el-table :data="[]" /></template>)vue",
                R"vue(<!-- src/main.js -->
import { createApp } from 'vue'
import Element from 'element-plus'
import zhCn from 'element-plus/es/locale/lang/zh-cn'
import App from './App.vue'
createApp(App).use(Element, { locale: zhCn }).mount('#app')
<!-- src/App.vue -->
<template><el-table :data="[]" /></template>)vue"},
    .on_method_call = {check, {"use"}},
};

}  // namespace vtc::rules::element_plugin
