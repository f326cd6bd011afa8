#pragma once

#include <string_view>

#include "migration/audit/start_up/early_statements.h"

// A function that takes the application, made of statements that registered something on Vue.
namespace vtc::audit {

// `app`, unless the file has that name already.
std::string_view wanted_app_name(const project::Module& module);
// `installIcons` for `icons.js` or `icons/index.js`.
std::string_view installer_name(std::string_view file, Arena& arena);

// Takes out the values in `Vue.prototype.$x = value` that several applications must share, and gives their
// declarations.
std::string_view take_shared_values(const EarlyStatements& early, const List<VueUse>& uses,
                                    const project::Module& module, ScriptEditor& editor, Arena& arena);

// `function name(app) { body }`, with a type in TypeScript. The name may be empty.
std::string_view installer_code(std::string_view name, std::string_view app, std::string_view body,
                                const project::Module& module, ScriptEditor& editor, Arena& arena);
// A semicolon, if the code would otherwise continue a statement that the editor writes before it.
std::string_view statement_guard(std::string_view code, const ScriptEditor& editor);
std::string_view joined_runs(const List<MovedRun>& runs, const ScriptEditor& editor, Arena& arena);
// The code takes the place of the last run, and the others go.
void replace_runs(const List<MovedRun>& runs, std::string_view code, const project::Module& module,
                  ScriptEditor& editor, Arena& arena);

// Moves a module's early statements into a function that it exports. Returns the name of the export.
std::string_view export_installer(const EarlyStatements& early, std::string_view app, std::string_view before,
                                  const project::Module& module, ScriptEditor& editor, Arena& arena);

}  // namespace vtc::audit
