#pragma once

#include <string_view>

#include "common/base/list.h"

namespace vtc::v2 {

// Cuts `a | f | g(1)` at its filter bars, trimming each piece. The first piece is the expression.
List<std::string_view> split_filters(Arena& arena, std::string_view expression);

// Turns `a | f | g(1)` into `_f("g")(_f("f")(a),1)`. An expression without filters is only trimmed.
std::string_view apply_filters(Arena& arena, std::string_view expression);

}  // namespace vtc::v2
