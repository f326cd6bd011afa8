#include <algorithm>

#include "migration/audit/library/shapes.h"
#include "migration/audit/library/vuetify.h"
#include "migration/audit/library/vuetify_options.h"
#include "migration/audit/library/vuetify_support.h"
#include "migration/audit/library/vuetify_translator.h"
#include "migration/audit/script_subjects.h"

namespace vtc::rules::vuetify_plugin {

static bool is_old_entry(std::string_view request) {
  return request == "vuetify/lib" || request == "vuetify/lib/framework" || request == "vuetify/lib/components";
}

static bool is_old_class(const js::Node* node, const Context& context) {
  if (!js::is(js::without_casts(node), js::Kind::identifier)) return false;
  const Value value = context.script().evaluate(node);
  return value.kind == Value::Kind::library && value.exported.empty() &&
         (value.is_from("vuetify") || is_old_entry(value.file));
}

// Replaces a file's `Vue.use(Vuetify)` and `new Vuetify()`, and the imports that only they needed.
class PluginRewriter {
 public:
  PluginRewriter(FixDraft& fix, const Context& context)
      : fix_(fix), context_(context), scopes_(context.script().scopes()), editor_(context, fix) {}

  // False if the call is the whole body of a condition or a loop.
  bool remove_installation(const js::Call& call) {
    const js::Node* const owner = js::owner_of(call.callee);
    const js::Node* const statement = scopes_.parent(&call);
    const bool is_whole = js::is(statement, js::Kind::expression_statement) && !js::is(owner, js::Kind::call);
    if (is_whole && scopes_.statement_around(statement) != statement) return false;
    const Span span = is_whole ? statement->span : Span{owner->span.end, call.span.end};
    if (is_whole) {
      editor_.remove_statement(*statement);
    } else {
      fix_.remove(span);
    }
    removed_.push_back(context_.arena(), span);
    for (const js::Node* node : call.arguments.size() > 1 ? scopes_.nodes_in(call.arguments[1]) : NodeRange())
      if (const js::Declaration* const name = scopes_.declaration_of(node); name != nullptr && !is_vuetifys(*name))
        fix_.assuming("the options register nothing but Vuetify's own components and directives");
    return true;
  }

  void rewrite_creation(const js::Call& call) {
    const Span start{call.span.begin, call.callee->span.end};
    removed_.push_back(context_.arena(), start);
    // The old import becomes the new one where it can, which keeps its place.
    const js::Declaration* const old = scopes_.declaration_of(js::without_casts(call.callee));
    reused_ = old != nullptr && old->specifier != nullptr && is_unused(js::as<js::ModuleDeclaration>(old->declarer))
                  ? js::as<js::ModuleDeclaration>(old->declarer)
                  : nullptr;
    const std::string_view name = reused_ != nullptr ? editor_.fresh_name("createVuetify")
                                                     : editor_.import_name("vuetify", "createVuetify", &call);
    if (reused_ != nullptr) {
      const std::string_view specifier =
          name == "createVuetify" ? name : context_.format("createVuetify as {}", {name});
      fix_.replace({reused_->span.begin, reused_->source->span.end},
                   context_.format("import {} from {}", {editor_.braces(specifier), editor_.string("vuetify")}));
    }
    fix_.replace(start, name);
    if (!context_.mentions("vuetify/dist/vuetify") && !context_.mentions("vuetify/styles"))
      editor_.import_for_effect("vuetify/styles");
    import_vuetify_base_styles(editor_, fix_, context_);
    rewrite_vuetify_options(call, editor_, fix_, context_);
  }

  void remove_unused_imports() {
    const js::Node* done = reused_;
    for (const auto& [name, declaration] : scopes_.top_level()) {
      if (declaration->declarer == reused_ || declaration->declarer == done || !is_unused(*declaration)) continue;
      const auto* const statement = js::as<js::ModuleDeclaration>(declaration->declarer);
      if (statement != nullptr && is_unused(statement)) {
        editor_.remove_statement(*(done = statement));
      } else if (statement == nullptr ? is_old_class(declaration->references.front(), context_)
                                      : declaration->specifier->name == "default") {
        editor_.remove_import(*declaration);
      }
    }
  }

 private:
  using NodeRange = std::span<const js::Node* const>;

  static bool is_vuetifys(const js::Declaration& name) {
    const auto* const statement = js::as<js::ModuleDeclaration>(name.declarer);
    return statement != nullptr && statement->source->value.starts_with("vuetify");
  }

  // Whether all its uses are in the code that goes.
  bool is_unused(const js::Declaration& name) const {
    const auto is_removed = [this](const js::Node* use) {
      return std::any_of(removed_.begin(), removed_.end(), [use](Span span) { return span.contains(use->span); });
    };
    return !name.is_exported && !name.references.empty() &&
           std::all_of(name.references.begin(), name.references.end(), is_removed);
  }

  bool is_unused(const js::ModuleDeclaration* statement) const {
    return std::all_of(statement->specifiers.begin(), statement->specifiers.end(), [this](const js::Specifier& each) {
      const js::Declaration* const* const name = scopes_.top_level().find(each.alias);
      return name != nullptr && is_unused(**name);
    });
  }

  FixDraft& fix_;
  const Context& context_;
  const js::Scopes& scopes_;
  ScriptEditor editor_;
  List<Span> removed_;
  const js::ModuleDeclaration* reused_ = nullptr;
};

static void check_options(const js::Call& call, const UsedLibrary& library, Context& context) {
  if (call.arguments.empty()) return;
  ShapeChecker shapes(context);
  const auto* const shape = context.arena().make<catalogue::Change>(catalogue::Change{.keys = library->options});
  shapes.check(shapes.finder().find(context.script().at(call.arguments.front())), *shape,
               {library, "the plugin's options", call.span});
  const js::Property* const locale = js::find_property(call.arguments.front(), "locale");
  const js::Property* const translator = locale != nullptr ? js::find_property(locale->value, "t") : nullptr;
  for (Draft* draft : translator != nullptr ? context.drafts() : List<Draft*>()) {
    if (draft->finding.place.span != translator->key->span) continue;
    FixDraft& fix = library_fix(context, library).last().assuming("no <v-locale-provider> needs the translations");
    if (install_vuetify_translator(call, *locale, fix, context)) draft->fix(fix);
  }
}

static void check_script(const Script& script, Context& context) {
  const std::optional<UsedLibrary> library = used_library("vuetify", context);
  if (!library || !context.mentions("vuetify")) return;
  List<const js::Call*> installations;
  List<const js::Call*> creations;
  for (const js::Node* node : script.scopes().nodes()) {
    const auto* const call = js::as<js::Call>(node);
    if (call == nullptr) continue;
    if (call->kind == js::Kind::new_expression && is_old_class(call->callee, context))
      creations.push_back(context.arena(), call);
    if (js::member_name(call->callee) == "use" && !call->arguments.empty() && is_old_class(call->arguments[0], context))
      installations.push_back(context.arena(), call);
    if (js::name_of(call->callee) == "createVuetify") check_options(*call, *library, context);
  }
  if (creations.empty() && installations.empty()) return;

  const js::Call& first = creations.empty() ? *installations.front() : *creations.front();
  Draft& draft = context.report({first.span.begin, creations.empty() ? first.span.end : first.callee->span.end},
                                "Vuetify 3 has no class to install and construct, but `createVuetify()`");
  FixDraft& fix = library_fix(context, *library);
  PluginRewriter rewriter(fix, context);
  // A test may make several, each with options of its own; the fix is for the one of an application.
  bool is_fixable = creations.size() <= 1 && installations.size() <= 2;
  for (const js::Call* call : installations) {
    if (call != &first) draft.related(context.file(), call->span);
    is_fixable = is_fixable && rewriter.remove_installation(*call);
  }
  if (!is_fixable) return;
  if (!creations.empty()) rewriter.rewrite_creation(first);
  rewriter.remove_unused_imports();
  draft.fix(fix);
}

// The name of a component's successor; empty if it has none.
static std::string_view successor_of(std::string_view name, const UsedLibrary& library, Arena& arena) {
  Buffer tag(arena);
  tag << "v-" << hyphenate(arena, name.substr(1));
  catalogue::Tag* const* const entry = library->tags.find(tag.view());
  if (entry == nullptr) return {};
  const catalogue::Change* const change = (*entry)->change;
  if (change == nullptr) return name;
  return change->to.starts_with("v-") ? capitalize(arena, camelize(arena, change->to)) : "";
}

// `import { VBtn } from 'vuetify/lib'`
static void check_import(const Import& import, Context& context) {
  const std::optional<UsedLibrary> library =
      is_old_entry(import.request) ? used_library("vuetify", context) : std::nullopt;
  const auto* const statement = js::as<js::ModuleDeclaration>(import.node);
  const auto is_default = [](const js::Specifier& each) { return each.name == "default"; };
  if (!library || statement == nullptr ||
      std::any_of(statement->specifiers.begin(), statement->specifiers.end(), is_default))
    return;
  Draft& draft = context.report(import.literal->span, "`{}` is gone from Vuetify 3", {import.request})
                     .advice("Import components from `vuetify/components`, and directives from `vuetify/directives`.");
  FixDraft& fix = library_fix(context, *library).last();
  std::size_t directives = 0;
  for (const js::Specifier& specifier : statement->specifiers) {
    constexpr std::string_view directive_names = " ClickOutside Intersect Mutate Resize Ripple Scroll Touch ";
    if (contains(directive_names, context.format(" {} ", {specifier.name}))) {
      ++directives;
      continue;
    }
    const std::string_view successor = successor_of(specifier.name, *library, context.arena());
    if (successor.empty()) return;
    if (successor != specifier.name)
      fix.replace(specifier.span, context.format("{} as {}", {successor, specifier.alias}));
  }
  if (directives != 0 && directives != statement->specifiers.size()) return;
  draft.fix(
      fix.assuming("the file gives the components only props and slots that Vuetify 3 has")
          .replace(inside_quotes(*import.literal), directives != 0 ? "vuetify/directives" : "vuetify/components"));
}

extern constexpr Rule rule{
    .id = "vuetify-plugin",
    .severity = Severity::error,
    .summary = "Vuetify 3 is made by createVuetify, with other options",
    .explanation =
        "It brings neither components nor styles by itself. The fix registers all components and directives, and "
        "writes out what Vuetify 2 had by default: its theme's colours with their shades, the primary colour of "
        "inputs, icons of several fonts, and in `vuetify-base.css` the styles of plain elements. With Vuetify's "
        "bundler plugin, remove `components` and `directives` for a smaller bundle.",
    .vue2 = "installs Vuetify",
    .vue3 = "does not build, or throws at the start",
    .advice = "Pass `createVuetify({ components, directives })` to `app.use`, and import `vuetify/styles`.",
    .example = {R"vue(<!-- src/main.js -->
import Vue from 'vue'
import Vuetify from 'vuetify'
import App from './App.vue'
Vue.use(Vuetify)
new Vue({ vuetify: new Vuetify(), render: h => h(App) }).$mount('#app')
<!-- src/App.vue -->
<template><v-app><v-btn>Save</v-btn></v-app></template>)vue",
                R"vue(<!-- src/main.js -->
import { createApp } from 'vue'
import { createVuetify } from 'vuetify'
import * as components from 'vuetify/components'
import 'vuetify/styles'
import App from './App.vue'
createApp(App).use(createVuetify({ components })).mount('#app')
<!-- src/App.vue -->
<template><v-app><v-btn>Save</v-btn></v-app></template>)vue"},
    .on_script = check_script,
    .on_import = check_import,
};

}  // namespace vtc::rules::vuetify_plugin
