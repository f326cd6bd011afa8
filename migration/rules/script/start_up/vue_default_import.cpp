#include <algorithm>

#include "migration/audit/start_up/type_mentions.h"
#include "migration/audit/start_up/vue_uses.h"

namespace vtc::rules::vue_default_import {

constexpr std::string_view message = "`vue` has no default export";

// Returns false where the type is the class itself, or a namespace.
static bool replace_types(const List<Span>& mentions, ScriptEditor& editor, const Context& context) {
  return std::all_of(mentions.begin(), mentions.end(), [&](Span mention) {
    const std::string_view before = trim_end(context.source().substr(0, mention.begin));
    const std::string_view after = context.source().substr(mention.end);
    if (after.starts_with('.') || before.ends_with("interface")) return false;
    if (!before.ends_with("typeof")) {
      editor.replace(mention, editor.import_name("vue", "ComponentPublicInstance", nullptr));
      return true;
    }
    const std::string_view wanted = context.document().scripts().uses_name("App") ? "VueApp" : "App";
    editor.replace(make_span(before.size() - 6, mention.end), editor.import_name("vue", "App", nullptr, wanted));
    return true;
  });
}

static bool is_only_exposed(const js::Declaration& name, const Context& context) {
  return std::all_of(name.references.begin(), name.references.end(), [&](const js::Node* reference) {
    const std::optional<VueUse> use = vue_use_at(reference, context.module(), context);
    return use && use->kind == VueUse::Kind::exposure;
  });
}

static void check_name(const js::Declaration& name, Span span, Context& context) {
  // Each other use has a finding of its own, and this one follows when the last is gone.
  if (!is_only_exposed(name, context)) return;
  const auto* const import = js::as<js::ModuleDeclaration>(name.declarer);
  const bool is_in_template =
      context.document().scripts().setup() != nullptr && contains(context.text(context.model().span), name.name);
  Draft& draft = context.report(span, message);
  if (name.is_exported || is_in_template) return;

  if (!name.references.empty()) {
    if (import == nullptr) return;
    FixDraft& fix = draft.fix("Import the whole package").vue3_only().last();
    ScriptEditor editor(context, fix.assuming("what reads the global is ready for Vue 3"));
    if (import->specifiers.size() == 1) return editor.replace(span, context.format("* as {}", {name.name}));
    editor.remove_import(name);
    editor.insert_before(*import, context.format("import * as {} from {}{}",
                                                 {name.name, context.text(import->source->span), editor.semicolon()}));
    return;
  }
  // The types go first, and then the import is unused.
  const List<Span> types = type_mentions(name.name, context);
  FixDraft fix(&context.arena(), context.file(), types.empty() ? "Remove the import" : "Use the types of Vue 3");
  ScriptEditor editor(context, fix.last());
  if (types.empty()) {
    editor.remove_import(name);
    draft.fix(fix);
    return;
  }
  draft.finding.message = "`Vue` is no longer a type";
  if (replace_types(types, editor, context)) draft.fix(fix).vue3_only();
}

struct RenamedType {
  std::string_view old_name;
  std::string_view new_name;
  bool keeps_arguments = false;
};

static void check_type(const js::Specifier& specifier, Context& context) {
  static constexpr RenamedType types[] = {{"DirectiveFunction", "FunctionDirective"},
                                          {"DirectiveOptions", "ObjectDirective"},
                                          {"PluginFunction", "FunctionPlugin"},
                                          {"PluginObject", "ObjectPlugin"},
                                          {"PropOptions", "Prop", true},
                                          {"VNodeDirective", "DirectiveBinding"},
                                          {"VueConstructor", "App"}};
  const RenamedType* const type = std::find_if(
      std::begin(types), std::end(types), [&](const RenamedType& each) { return each.old_name == specifier.name; });
  const js::Declaration* const* const name = context.script().scopes().top_level().find(specifier.alias);
  if (type == std::end(types) || name == nullptr || !(*name)->references.empty()) return;
  FixDraft& fix = context.report(specifier.span, "The type `{}` is gone", {specifier.name})
                      .behaviour("exports the type", context.format("has `{}` for it", {type->new_name}))
                      .fix(context.format("Use `{}`", {type->new_name}))
                      .vue3_only()
                      .last();
  ScriptEditor editor(context, fix);
  const List<Span> mentions = type_mentions(specifier.alias, context);
  if (mentions.empty() || context.script().scopes().top_level().contains(type->new_name)) editor.remove_import(**name);
  if (mentions.empty()) return;
  const bool is_taken = context.script().scopes().top_level().contains(type->new_name);
  const std::string_view successor =
      is_taken ? editor.import_name("vue", type->new_name, nullptr, context.format("Vue{}", {type->new_name}))
               : type->new_name;
  if (!is_taken) editor.replace(specifier.span, successor);
  for (Span mention : mentions) {
    // Arguments that nest are left to the type checker.
    const std::string_view after = context.source().substr(mention.end);
    const std::size_t end = after.find_first_of("<>", 1);
    if (!type->keeps_arguments && after.starts_with('<') && end != std::string_view::npos && after[end] == '>')
      mention.end += static_cast<std::uint32_t>(end + 1);
    editor.replace(mention, successor);
  }
}

static void check(const Import& import, Context& context) {
  if (import.request != "vue" && !import.request.starts_with("vue/dist/")) return;
  const js::Scopes& scopes = context.script().scopes();
  if (const auto* statement = js::as<js::ModuleDeclaration>(import.node)) {
    for (const js::Specifier& specifier : statement->specifiers) {
      if (context.document().scripts().is_typescript() && statement->kind == js::Kind::import_declaration)
        check_type(specifier, context);
      if (specifier.name != "default") continue;
      const js::Declaration* const* const name = scopes.top_level().find(specifier.alias);
      if (statement->kind == js::Kind::import_declaration && name != nullptr) {
        check_name(**name, specifier.span, context);
      } else {
        context.report(specifier.span, message);
      }
    }
    return;
  }
  const js::Node* const access = scopes.user(import.node);
  if (js::member_name(access) != "default") return;
  const js::Node* const user = scopes.user(access);
  if (const auto* declarator = js::as<js::Declarator>(user)) {
    if (const js::Declaration* name = scopes.declaration_of(declarator->target))
      check_name(*name, access->span, context);
  } else if (js::is(user, js::Kind::assignment)) {
    context.report(access->span, message)
        .fix("Take the whole package")
        .vue3_only()
        .last()
        .assuming("what reads the global is ready for Vue 3")
        .remove({import.node->span.end, access->span.end});
  }
}

extern constexpr Rule rule{
    .id = "vue-default-import",
    .severity = Severity::error,
    .summary = "The vue package has no default export",
    .explanation =
        "An import of it fails the build, even when nothing uses it. As a type, `Vue` is now "
        "`ComponentPublicInstance`, and those of plugins and directives have new names.",
    .vue2 = "gives the constructor",
    .vue3 = "has only named exports",
    .advice = "Import what the file needs by name, or the whole package with `import * as Vue`.",
    .example = {R"vue(<!-- src/App.vue -->
<template><p>Open</p></template>
<script>
import Vue from 'vue'
window.Vue = Vue
export default { created() { log(typeof window.Vue.nextTick) } }
</script>
<!-- src/main.js -->
import Vue from 'vue'
import App from './App.vue'

new Vue({ render: h => h(App) }).$mount('#app'))vue",
                R"vue(<!-- src/App.vue -->
<template><p>Open</p></template>
<script>
import * as Vue from 'vue'
window.Vue = Vue
export default { created() { log(typeof window.Vue.nextTick) } }
</script>
<!-- src/main.js -->
import { createApp } from 'vue'
import App from './App.vue'

createApp(App).mount('#app'))vue"},
    .on_import = check,
};

}  // namespace vtc::rules::vue_default_import
