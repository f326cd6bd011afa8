#pragma once

#include <string_view>

#include "migration/audit/rewriting/script_editor.h"

// Small functions that a fix adds to the audited script, and pieces of code for ScriptEditor's patterns.
namespace vtc::audit {

// Puts a function below the imports, unless an earlier fix has, and gives its name. `code` is a pattern with single
// quotes and semicolons, where `@` is the name, `~` a trailing comma, and text between backquotes is for TypeScript.
std::string_view add_helper(std::string_view name, std::string_view code, ScriptEditor& editor, const Context& context);
// Such a pattern in the style of the audited file.
std::string_view in_style_of_file(std::string_view code, std::string_view name, const ScriptEditor& editor,
                                  const Context& context);
// Whether the script has that function already, so that it needs no imports for it.
bool has_helper(std::string_view name, const Context& context);

// The node as a pattern, in parentheses unless a dot or a bracket may follow it.
std::string_view owner_pattern(const js::Node& node, const ScriptEditor& editor, const Context& context);
// `owner.key` or `owner[key]`.
std::string_view access_pattern(const js::Node& owner, const js::Node& key, const ScriptEditor& editor,
                                const Context& context);

// Passes the node to a function that `vue` exports. It edits only its ends, so other fixes may change what is inside.
void wrap_in_vue_call(const project::Value& value, std::string_view function, FixDraft& fix, const Context& context);
// Gives a property another name, whether it is quoted or a shorthand.
void rename_key(const js::Property& property, std::string_view name, const project::Module& module, FixDraft& fix,
                const Context& context);
// The same for `x.a` or `x['a']` in the audited file.
void rename_member(const js::Member& access, std::string_view name, FixDraft& fix);

}  // namespace vtc::audit
