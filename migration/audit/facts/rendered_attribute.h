#pragma once

#include <string_view>

#include "migration/audit/context.h"

namespace vtc::audit {

// The tag of the DOM element that gets a binding as an attribute: its own, or the root of a component that does not
// take it as a prop. Empty if there is none, or it is not known.
std::string_view tag_that_gets(const Attribute& binding, const Context& context);

}  // namespace vtc::audit
