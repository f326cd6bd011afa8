#include <algorithm>

#include "migration/audit/companions/navigation.h"
#include "migration/audit/start_up/type_mentions.h"

namespace vtc::rules::router_types {
namespace {

struct Renaming {
  std::string_view old_name;
  std::string_view new_name;
};

constexpr Renaming renamings[] = {
    {"Route", "RouteLocationNormalized"},
    {"RouteConfig", "RouteRecordRaw"},
    {"RouteConfigSingleView", "RouteRecordRaw"},
    {"Location", "RouteLocationRaw"},
    {"RawLocation", "RouteLocationRaw"},
    {"RouteRecordPublic", "RouteRecordNormalized"},
    {"RedirectOption", "RouteRecordRedirectOption"},
};

void check_named(const Import& import, Context& context) {
  NameMap<bool> taken;
  for (const auto& [old_name, new_name] : renamings) {
    if (!contains(context.text(import.node->span), old_name)) continue;
    const List<Span> mentions = type_mentions(old_name, context);
    const Span* const specifier =
        std::find_if(mentions.begin(), mentions.end(), [&](Span each) { return import.node->span.contains(each); });
    if (specifier == mentions.end() || trim_end(context.source().substr(0, specifier->begin)).ends_with(" as"))
      continue;
    FixDraft& fix =
        context.report(*specifier, "the type `{}` is now `{}`", {old_name, new_name}).fix("Rename it").vue3_only();
    if (trim_start(context.source().substr(specifier->end)).starts_with("as ")) {
      fix.replace(*specifier, new_name);
    } else if (taken.contains(new_name) || !type_mentions(new_name, context).empty()) {
      fix.replace(*specifier, context.format("{} as {}", {new_name, old_name}));
    } else {
      for (const Span mention : mentions) fix.replace(mention, new_name);
    }
    taken.at(context.arena(), new_name);
  }
}

// The class was also the type of a router.
void check_class(const Import& import, Context& context) {
  const auto* const statement = js::as<js::ModuleDeclaration>(import.node);
  if (statement->specifiers.empty() || statement->specifiers.front().name != "default") return;
  const js::Specifier& specifier = statement->specifiers.front();
  const List<Span> mentions = type_mentions(specifier.alias, context);
  if (mentions.size() < 2 || !context.script().scopes().top_level().contains(specifier.alias)) return;
  Draft& draft = context.report(mentions[1], "the type of a router is now the export `Router`");
  if (!(*context.script().scopes().top_level().find(specifier.alias))->references.empty()) return;
  FixDraft& fix = draft.fix("Import `Router`").vue3_only();
  ScriptEditor editor(context, fix);
  const std::size_t brace = context.text(statement->span).find('{');
  if (brace == std::string_view::npos) {
    fix.replace(specifier.span, editor.braces("Router"));
  } else {
    const std::size_t first = skip_js_space(context.source(), statement->span.begin + brace + 1);
    const Span opening = make_span(statement->span.begin + brace, first);
    const std::string_view gap = contains(context.text(opening), '\n') ? context.text(opening).substr(1) : " ";
    fix.replace({specifier.span.begin, opening.end}, context.format("{}Router,{}", {context.text(opening), gap}));
  }
  for (const Span mention : mentions) {
    if (!statement->span.contains(mention)) fix.replace(mention, "Router");
  }
}

void check(const Import& import, Context& context) {
  if (import.request != vue_router.package || import.node->kind != js::Kind::import_declaration) return;
  if (!context.document().scripts().is_typescript()) return;
  check_named(import, context);
  check_class(import, context);
}

}  // namespace

extern constexpr Rule rule{
    .id = "router-types",
    .severity = Severity::error,
    .summary = "Vue Router's types have new names",
    .explanation =
        "`RouteConfig` is `RouteRecordRaw`, `Route` is `RouteLocationNormalized`, `Location` and `RawLocation` are "
        "`RouteLocationRaw`, and the type of a router is the named export `Router`.",
    .vue2 = "has the type",
    .vue3 = "fails the type check",
    .advice = "Import the type under its new name.",
    .example = {R"(<!-- src/main.ts -->
import { RouteConfig } from 'vue-router'
export const routes: RouteConfig[] = [])",
                R"(<!-- src/main.ts -->
import { RouteRecordRaw } from 'vue-router'
export const routes: RouteRecordRaw[] = [])"},
    .on_import = check,
};

}  // namespace vtc::rules::router_types
