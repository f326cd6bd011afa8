#pragma once

#include "analysis/source/template/template.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// Gives the draft a fix for a modifier that stands for a key code, if there is a way to say the same on Vue 3.
void replace_key_code(const Attribute& listener, const Modifier& modifier, int code, Draft& draft,
                      const Context& context);

}  // namespace vtc::audit
