#include "migration/audit/companions/companions.h"
#include "migration/audit/start_up/type_mentions.h"

namespace vtc::rules::removed_default_export {

static bool is_now_exported(std::string_view name) {
  return name == "isNavigationFailure" || name == "NavigationFailureType" || name == "START_LOCATION";
}

static void check_member(const js::Member& access, Context& context) {
  const std::string_view name = js::member_name(&access);
  if (!is_now_exported(name)) return;
  const js::Declaration* const owner = context.script().scopes().declaration_of(access.object);
  if (owner == nullptr || project::binding_of(*owner).imported != "default") return;
  if (companion_api(access.object, vue_router, context) != "") return;
  FixDraft& fix = context.report(access.span, "`{}` is now an export of its own", {name})
                      .fix(context.format("Import `{}`", {name}))
                      .vue3_only();
  ScriptEditor editor(context, fix);
  editor.replace(access.span, editor.import_name(vue_router.package, name, &access));
}

// `const { isNavigationFailure } = Router`, at the top level.
static void check_destructuring(const js::Node& use, Context& context) {
  const js::Scopes& scopes = context.script().scopes();
  const auto* const declarator = js::as<js::Declarator>(scopes.parent(&use));
  if (declarator == nullptr || !js::is(declarator->target, js::Kind::object_pattern)) return;
  Draft& draft = context.report(declarator->span, "these are now exports of their own");
  const auto* const statement = js::as<js::Variables>(scopes.parent(declarator));
  if (statement->declarators.size() != 1 || !js::is(scopes.parent(statement), js::Kind::program)) return;
  Buffer names(context.arena());
  for (const js::Node* item : js::items_of(declarator->target)) {
    const auto* const property = js::as<js::Property>(item);
    if (property == nullptr || !property->shorthand || !is_now_exported(js::key_of(*property))) return;
    names << (names.empty() ? "" : ", ") << js::key_of(*property);
  }
  const js::Node* const import = scopes.declaration_of(&use)->declarer;
  ScriptEditor editor(context, draft.fix("Import them").vue3_only());
  editor.remove_statement(*statement);
  editor.insert_after(
      *import, context.format("import {} from {}{}",
                              {editor.braces(names.view()), editor.string(vue_router.package), editor.semicolon()}));
}

// The rules on creating, installing and patching take those uses away, and the import goes after the last.
static void check_import(const Import& import, Context& context) {
  if (import.request != vue_router.package && import.request != vue_i18n.package) return;
  const js::Scopes& scopes = context.script().scopes();
  for (const auto& [name, declaration] : scopes.top_level()) {
    const bool is_imported = declaration->declarer == import.node && declaration->specifier != nullptr &&
                             declaration->specifier->name == "default";
    const bool is_required = declaration->declarer == scopes.parent(import.node) &&
                             js::is(scopes.parent(declaration->identifier), js::Kind::declarator);
    if (is_imported && import.request == vue_router.package) {
      for (const js::Node* use : declaration->references) check_destructuring(*use, context);
    }
    if (!(is_imported || (is_required && !context.is_on_vue3())) || !declaration->references.empty()) continue;
    if (declaration->is_exported) continue;
    Draft& draft = context.report(import.node->span, "`{}` has no default export", {import.request});
    if (!type_mentions(name, context).empty()) continue;
    ScriptEditor editor(context, draft.fix("Remove the import").vue3_only());
    editor.remove_import(*declaration);
  }
}

extern constexpr Rule rule{
    .id = "removed-default-export",
    .severity = Severity::error,
    .summary = "Vue Router and vue-i18n no longer have a default export",
    .explanation =
        "`isNavigationFailure`, `NavigationFailureType` and `START_LOCATION` were members of the router's class, and "
        "are now named exports. An import that nothing uses any more is removed.",
    .vue2 = "imports the class",
    .vue3 = "does not build",
    .advice = "Import what you use by its name, as in `import { isNavigationFailure } from 'vue-router'`.",
    .example = {R"(<!-- src/main.js -->
import Router from 'vue-router'
log(Router.START_LOCATION.path))",
                R"(<!-- src/main.js -->
import { START_LOCATION } from 'vue-router'
log(START_LOCATION.path))"},
    .on_import = check_import,
    .on_member = check_member,
};

}  // namespace vtc::rules::removed_default_export
