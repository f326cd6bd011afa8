#pragma once

#include <string_view>

#include "common/html/tags.h"

namespace vtc::v3 {

// Whether Vue trusts the attribute to mean the same in markup as it does when the runtime sets it.
bool is_known_attribute(std::string_view name, html::Namespace ns);
// On by being present.
bool is_boolean_attribute(std::string_view name);

}  // namespace vtc::v3
