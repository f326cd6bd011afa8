#pragma once

#include <string_view>

#include "common/base/arena.h"

namespace vtc {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// The offset of the first byte that is not valid UTF-8, or `bytes.size()`.
std::size_t find_invalid_utf8(std::string_view bytes);
// Puts U+FFFD for each invalid byte. Returns its argument when there is nothing to change.
std::string_view replace_invalid_utf8(Arena& arena, std::string_view bytes);

}  // namespace vtc
