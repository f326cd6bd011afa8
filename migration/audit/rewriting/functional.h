#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

// Rewrites what a functional template reads from its context (`props`, `data`, `listeners` and so on) for an ordinary
// component. False if it reads something that such a component does not have.
bool replace_functional_context(const Context& context, FixDraft& fix);

}  // namespace vtc::audit
