#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

// Whether anything but a tag in a template that was read may give this file's component the prop, listen to the event,
// or read the prop from its instance: a render function, a computed tag, a test, a component that extends it.
bool may_have_other_users(std::string_view prop, std::string_view event, const Context& context);

}  // namespace vtc::audit
