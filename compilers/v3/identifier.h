#pragma once

#include <array>
#include <string_view>

#include "common/base/text.h"

namespace vtc::v3 {

inline constexpr std::array<bool, 256> identifier_bytes = [] {
  std::array<bool, 256> table{};
  for (std::size_t byte = 0; byte < table.size(); ++byte) {
    table[byte] = byte >= 0x80 || byte == '$' || is_word(static_cast<char>(byte));
  }
  return table;
}();

// Vue's quick test for a lone name. It takes reserved words, and any character from U+00A0 up.
constexpr bool is_simple_identifier(std::string_view text) {
  if (text.empty() || is_digit(text.front())) return false;
  unsigned char previous = 0;
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if (!identifier_bytes[byte] || (previous == 0xC2 && byte < 0xA0)) return false;
    previous = byte;
  }
  return true;
}

}  // namespace vtc::v3
