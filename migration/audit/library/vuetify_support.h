#pragma once

#include "migration/audit/rewriting/script_editor.h"

// What Vuetify 2 did for every application, and the fix of the plugin now writes out.
namespace vtc::audit {

// Adds and imports the stylesheet for the plain elements that Vuetify 3 no longer styles.
void import_vuetify_base_styles(ScriptEditor& editor, FixDraft& fix, const Context& context);

// Whether package.json or the page brings an icon font other than Material Design Icons.
bool has_other_icon_font(const Context& context);
// Adds an icon set's component that tells the font by the icon's name, and gives the component's name.
std::string_view add_icon_by_name(ScriptEditor& editor, const Context& context);

}  // namespace vtc::audit
