#pragma once

#include "migration/audit/rewriting/script_editor.h"

namespace vtc::audit {

// Turns the argument of `new Vuetify()` into that of `createVuetify()`, with what was built in before: the components,
// the directives and the default colours. `editor` is that of the audited file.
void rewrite_vuetify_options(const js::Call& creation, ScriptEditor& editor, FixDraft& fix, const Context& context);

}  // namespace vtc::audit
