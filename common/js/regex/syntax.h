#pragma once

#include <string_view>

#include "common/base/arena.h"

namespace vtc::js {

bool are_regex_flags(std::string_view flags);
// Whether V8 accepts the pattern. The names of Unicode properties are checked for form only.
bool is_regex_pattern(std::string_view pattern, std::string_view flags, Arena& arena);

}  // namespace vtc::js
