#pragma once

#include "migration/audit/rewriting/script_editor.h"

namespace vtc::audit {

// Removes the statement that an expression is, with an `if` or `&&` that guards nothing else.
// Returns false if something uses the expression's value.
bool remove_effect(const js::Node& expression, ScriptEditor& editor, const Context& context);

}  // namespace vtc::audit
