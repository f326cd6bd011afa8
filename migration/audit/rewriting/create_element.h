#pragma once

#include "migration/audit/rewriting/script_editor.h"

// Replacing Vue 2's `h`, which a component is handed, with the one that Vue 3 exports.
namespace vtc::audit {

// Imports `h`, and lets the uses of `old_name`, which may be null, refer to it. The caller removes the declaration.
// Returns the imported name; empty if there is none, or the old name is ever given another value.
std::string_view import_h_for(const js::Declaration* old_name, const js::Node& scope, const Context& context,
                              ScriptEditor& editor);

// The fix for `this.$createElement`, whether it is called, passed on or kept in a variable.
void replace_create_element(const js::Member& access, Draft& draft, const Context& context);

}  // namespace vtc::audit
