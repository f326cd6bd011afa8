#pragma once

#include <string_view>

namespace vtc::audit {

// Whether Vue 3 turns the attribute on and off by its value. It does for a few names on any element, and otherwise
// only where the element has a boolean property of that name.
bool is_boolean_on_vue3(std::string_view tag, std::string_view name);

}  // namespace vtc::audit
