#include "migration/audit/companions/companions.h"

namespace vtc::rules::store_logger {

static void check(const Import& import, Context& context) {
  if (!import.request.starts_with("vuex/dist/logger") && !import.request.starts_with("vuex/src/plugins/logger")) return;
  Draft& draft = context.report(import.literal->span, "Vuex 4 has no `{}`", {import.request});
  const auto* const statement = js::as<js::ModuleDeclaration>(import.node);
  const js::Node* const user = context.script().scopes().user(import.node);
  if (statement == nullptr && import.node->kind == js::Kind::call && js::member_name(user).empty()) {
    ScriptEditor editor(context, draft.fix("Take it from `vuex`").vue3_only());
    editor.replace(import.node->span, context.format("require({}).createLogger", {editor.string(vuex.package)}));
  }
  if (!js::is(statement, js::Kind::import_declaration) || statement->specifiers.size() != 1) return;
  const std::string_view name = statement->specifiers.front().alias;
  const js::Declaration* const* const declaration = context.script().scopes().top_level().find(name);
  if (declaration == nullptr) return;
  // It waits, so that it can join the import of `createStore`.
  ScriptEditor editor(context, draft.fix("Take it from `vuex`").vue3_only().last());
  const std::string_view specifier = name == "createLogger" ? name : context.format("createLogger as {}", {name});
  for (const auto& entry : context.script().scopes().top_level()) {
    const auto* const other = js::as<js::ModuleDeclaration>(entry.value->declarer);
    if (other == nullptr || other->source->value != vuex.package || entry.value->specifier->name != vuex.factory)
      continue;
    editor.replace({entry.value->specifier->span.begin, entry.value->specifier->span.begin},
                   context.format("{}, ", {specifier}));
    return editor.remove_statement(*statement);
  }
  editor.replace(statement->specifiers.front().span, editor.braces(specifier));
  editor.replace(import.literal->span, editor.string(vuex.package));
}

extern constexpr Rule rule{
    .id = "store-logger",
    .severity = Severity::error,
    .summary = "Vuex's logger is now an export of `vuex` itself",
    .explanation = "The file `vuex/dist/logger` is gone.",
    .vue2 = "imports the logger",
    .vue3 = "does not build",
    .advice = "Write `import { createLogger } from 'vuex'`.",
    .example = {R"(<!-- src/main.js -->
import createLogger from 'vuex/dist/logger'
log(typeof createLogger()))",
                R"(<!-- src/main.js -->
import { createLogger } from 'vuex'
log(typeof createLogger()))"},
    .on_import = check,
};

}  // namespace vtc::rules::store_logger
