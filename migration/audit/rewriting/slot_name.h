#pragma once

#include <string_view>

#include "migration/audit/context.h"

namespace vtc::audit {

// What follows `#` to name the slot that the element's `slot` attribute names. Empty if no attribute name can say it.
std::string_view v_slot_argument(const Element& element, const Context& context);

}  // namespace vtc::audit
