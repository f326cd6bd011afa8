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

// Where the statement has the name of an export; empty if it does not. A specifier marked `type` makes no node.
Span imported_name(const Import& import, std::string_view name, const Context& context) {
  const std::string_view text = context.text(import.node->span);
  for (std::size_t at = text.find(name, text.find('{')); at < text.size(); at = text.find(name, at + 1)) {
    if (is_word(text[at - 1]) || is_word(text[at + name.size()]) || trim_end(text.substr(0, at)).ends_with(" as"))
      continue;
    return make_span(import.node->span.begin + at, import.node->span.begin + at + name.size());
  }
  return {};
}

void check_named(const Import& import, Context& context) {
  NameMap<bool> taken;
  for (const auto& [old_name, new_name] : renamings) {
    const Span specifier = imported_name(import, old_name, context);
    if (specifier.empty()) continue;
    FixDraft& fix =
        context.report(specifier, "the type `{}` is now `{}`", {old_name, new_name}).fix("Rename it").vue3_only();
    if (trim_start(context.source().substr(specifier.end)).starts_with("as ")) {
      fix.replace(specifier, new_name);
    } else if (taken.contains(new_name) || !imported_name(import, new_name, context).empty() ||
               !type_mentions(new_name, context).empty()) {
      fix.replace(specifier, context.format("{} as {}", {new_name, old_name}));
    } else {
      fix.replace(specifier, new_name);
      for (const Span mention : type_mentions(old_name, context)) fix.replace(mention, new_name);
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
  if (mentions.empty() || !context.script().scopes().top_level().contains(specifier.alias)) return;
  Draft& draft = context.report(mentions.front(), "the type of a router is now the export `Router`");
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
  for (const Span mention : mentions) fix.replace(mention, "Router");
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
