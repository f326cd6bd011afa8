#include <algorithm>

#include "migration/audit/facts/expression_uses.h"
#include "migration/audit/library/packages.h"
#include "migration/audit/library/report.h"
#include "migration/audit/rewriting/script_editor.h"

namespace vtc::rules::package_component {

static std::string_view setting_of(const UsedLibrary& library, std::string_view key, Arena& arena) {
  const catalogue::Table* const table = library->tables.find("component");
  const catalogue::Match match = table != nullptr ? table->find(key, arena) : catalogue::Match{};
  return match ? match->to : "";
}

static bool is_installed_as_plugin(std::string_view name, const js::Scopes& scopes) {
  const js::Declaration* const* const local = scopes.top_level().find(name);
  return local != nullptr && std::any_of((*local)->references.begin(), (*local)->references.end(), [&](auto* use) {
           const js::Call* const call = call_given(use, scopes);
           return call != nullptr && js::member_name(call->callee) == "use";
         });
}

static void check_default(const js::ModuleDeclaration& statement, const UsedLibrary& library, Context& context) {
  const std::string_view exported = setting_of(library, "export", context.arena());
  if (exported.empty() || statement.specifiers.empty()) return;
  const js::Specifier& first = statement.specifiers.front();
  if (first.name != "default" || is_installed_as_plugin(first.alias, context.script().scopes())) return;
  Draft& draft = context.report(first.span, "the component is the export `{}` of {}", {exported, library.successor()});
  FixDraft& fix = library_fix(context, library);
  const std::string_view named =
      first.alias == exported ? exported : context.format("{} as {}", {exported, first.alias});
  if (context.text(first.span) != first.alias) {
    draft.fix(fix.replace(first.span, named));
  } else if (statement.specifiers.size() == 1) {
    draft.fix(fix.replace(first.span, ScriptEditor(context, fix).braces(named)));
  }
}

// An application that is on the successor already may import it anywhere.
static void check_style(const js::ModuleDeclaration& statement, const UsedLibrary& library, Context& context) {
  const std::string_view style = setting_of(library, "style", context.arena());
  if (style.empty() || library.is_switched || context.mentions(style)) return;
  FixDraft& fix = library_fix(context, library);
  ScriptEditor editor(context, fix);
  editor.insert_after(statement, context.format("import {}{}", {editor.string(style), editor.semicolon()}));
  context.report(statement.source->span, "{} has its styles in `{}`", {library.successor(), style})
      .severity(Severity::warning)
      .behaviour("adds the styles by itself", "shows the component without them")
      .once_per_file()
      .fix(fix);
}

static void check(const Import& import, Context& context) {
  if (import.node->kind != js::Kind::import_declaration || import.request != project::package_of(import.request))
    return;
  if (const std::optional<ImportChange> change = import_change(import.request, context)) {
    check_default(*js::as<js::ModuleDeclaration>(import.node), change->library, context);
    check_style(*js::as<js::ModuleDeclaration>(import.node), change->library, context);
  }
}

extern constexpr Rule rule{
    .id = "package-component",
    .severity = Severity::error,
    .summary = "A package's component is a named export now, or needs its stylesheet",
    .explanation = "The default export of the package's successor is a plugin, or there is none.",
    .vue2 = "imports the component",
    .vue3 = "imports something that renders nothing",
    .advice = "Import the component by its name.",
    .example = {R"vue(<!-- src/App.vue -->
<template><count-to :start-val="1200" :autoplay="false" /></template>
<script>
import CountTo from 'vue-count-to'
export default { components: { CountTo } }
</script>)vue",
                R"vue(<!-- src/App.vue -->
<template><count-to :start-val="1200" :autoplay="false" /></template>
<script>
import { CountTo } from 'vue3-count-to'
export default { components: { CountTo } }
</script>)vue"},
    .on_import = check,
};

}  // namespace vtc::rules::package_component
