#pragma once

#include <string_view>

#include "common/base/name_map.h"

namespace vtc::v3 {

// The declarations of a `style` attribute, in the order of a JavaScript object's keys.
NameMap<std::string_view> parse_inline_style(Arena& arena, std::string_view style);

}  // namespace vtc::v3
