#pragma once

#include <array>

#include "common/base/text.h"

namespace vtc::js {

inline constexpr char32_t last_code_point = 0x10FFFF;
inline constexpr std::string_view zero_byte = [] {
  using namespace std::string_view_literals;
  return "\0"sv;
}();

constexpr bool is_ascii_name_start(char byte) { return is_letter(byte) || byte == '_' || byte == '$'; }

inline bool is_ascii_name_part(char byte) {
  static constexpr auto table = [] {
    std::array<bool, 256> parts{};
    for (char part = 0; part < 127; ++part) parts[static_cast<unsigned char>(part)] = is_word(part) || part == '$';
    return parts;
  }();
  return table[static_cast<unsigned char>(byte)];
}

bool is_name_start(char32_t point);
bool is_name_part(char32_t point);

constexpr bool is_line_break(char32_t point) {
  return point == '\n' || point == '\r' || point == 0x2028 || point == 0x2029;
}
constexpr bool is_high_surrogate(char32_t point) { return point >= 0xD800 && point <= 0xDBFF; }
constexpr bool is_low_surrogate(char32_t point) { return point >= 0xDC00 && point <= 0xDFFF; }
constexpr char32_t join_surrogates(char32_t high, char32_t low) { return ((high - 0xD7C0) << 10) + (low - 0xDC00); }

// Past every radix if `byte` is no hexadecimal digit.
constexpr unsigned digit_value(char byte) {
  if (is_digit(byte)) return byte - '0';
  return is_letter(byte) ? to_lower(byte) - 'a' + 10 : 36;
}

// The radix that `0x`, `0o` or `0b` announces, given its letter; 10 for any other.
constexpr unsigned radix_of_prefix(char letter) {
  switch (to_lower(letter)) {
    case 'x': return 16;
    case 'o': return 8;
    case 'b': return 2;
    default: return 10;
  }
}

// Appends a character or a surrogate. A low surrogate joins a high one that ends `out`.
void append_string_character(Buffer& out, char32_t point);

}  // namespace vtc::js
