#pragma once

#include <string_view>

#include "common/base/name_map.h"

namespace vtc::v2 {

// The declarations of a `style` attribute, in the order of a JavaScript object's keys.
NameMap<std::string_view> parse_static_style(Arena& arena, std::string_view style);

}  // namespace vtc::v2
