#pragma once

#include "migration/audit/library/vuetify.h"

namespace vtc::audit {

// Moves the function `t` out of the options of `createVuetify`, and has it translate Vuetify's texts as before.
// Returns false, having added nothing, unless the call is a module's default export or the value of a variable.
bool install_vuetify_translator(const js::Call& creation, const js::Property& locale, FixDraft& fix,
                                const Context& context);

}  // namespace vtc::audit
