#pragma once

#include <string_view>

#include "common/base/scan.h"

namespace vtc::v2 {

inline constexpr std::string_view line_separator = "\u2028";
inline constexpr std::string_view paragraph_separator = "\u2029";

// Vue 2 reads its syntax with patterns whose `.` stops at these four characters, and that shows in its output.
constexpr bool is_line_break_at(std::string_view text, std::size_t index) {
  const std::string_view rest = text.substr(index);
  return rest.starts_with('\n') || rest.starts_with('\r') || rest.starts_with(line_separator) ||
         rest.starts_with(paragraph_separator);
}

// Returns `text.size()` if there is none.
inline std::size_t find_line_break(std::string_view text, std::size_t from = 0) {
  for (;; ++from) {
    from = AnyOf<'\n', '\r', line_separator[0]>::find(text, from);
    if (from == text.size() || is_line_break_at(text, from)) return from;
  }
}

}  // namespace vtc::v2
