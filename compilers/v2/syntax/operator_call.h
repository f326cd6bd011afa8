#pragma once

#include <string_view>

#include "common/base/arena.h"

namespace vtc::v2 {

// The operator in a handler such as `delete(row)`, which looks like a call of a method. Empty if there is none.
std::string_view find_operator_call(Arena& arena, std::string_view handler);

}  // namespace vtc::v2
