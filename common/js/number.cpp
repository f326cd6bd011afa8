#include "common/js/number.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "common/js/lexer/characters.h"

namespace vtc::js {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

// `digits` × 10 ^ (`point` - the count of digits).
void append_decimal(Buffer& out, std::string_view digits, int point) {
  constexpr int largest_plain_point = 21;
  constexpr int smallest_plain_point = -5;
  const int count = static_cast<int>(digits.size());
  if (point > largest_plain_point || point < smallest_plain_point) {
    out << digits.front() << (count > 1 ? "." : "") << digits.substr(1) << (point > 0 ? "e+" : "e") << point - 1;
  } else if (point >= count) {
    (out << digits).repeat('0', point - count);
  } else if (point > 0) {
    out << digits.substr(0, point) << '.' << digits.substr(point);
  } else {
    (out << "0.").repeat('0', -point);
    out << digits;
  }
}

// NaN unless all of `text` is a number to `strtod`.
double convert_whole(std::string_view text, Arena& arena) {
  const std::string_view terminated = arena.concat({text, zero_byte});
  char* end = nullptr;
  const double value = std::strtod(terminated.data(), &end);
  return end == terminated.data() + text.size() ? value : not_a_number;
}

// Regrouped as hexadecimal, which `strtod` rounds correctly however long it is.
double parse_in_radix(std::string_view digits, unsigned radix, Arena& arena) {
  const int digit_bits = radix == 16 ? 4 : radix == 8 ? 3 : 1;
  Buffer hexadecimal(arena);
  hexadecimal << "0x";
  unsigned bits = 0;
  int bit_count = static_cast<int>((4 - digits.size() * digit_bits % 4) % 4);
  for (const char digit : digits) {
    if (digit_value(digit) >= radix) return not_a_number;
    bits = bits << digit_bits | digit_value(digit);
    bit_count += digit_bits;
    if (bit_count < 4) continue;
    bit_count -= 4;
    hexadecimal << "0123456789abcdef"[bits >> bit_count & 15];
  }
  return convert_whole(hexadecimal.view(), arena);
}

}  // namespace

void append_number(Buffer& out, double number) {
  if (number < 0) out << '-';
  if (!std::isfinite(number) || number == 0) {
    out << (number == 0 ? "0" : std::isnan(number) ? "NaN" : "Infinity");
    return;
  }
  char text[32] = {};
  char* const end =
      std::to_chars(std::begin(text), std::end(text), std::abs(number), std::chars_format::scientific).ptr;
  char* const exponent = std::find(text, end, 'e');
  const char* const digits_end = std::remove(text, exponent, '.');
  const auto point = static_cast<int>(std::strtol(exponent + 1, nullptr, 10)) + 1;
  append_decimal(out, {text, static_cast<std::size_t>(digits_end - text)}, point);
}

double parse_number(std::string_view text, Arena& arena) {
  text = trim(text);
  if (text.empty()) return 0;
  const unsigned radix = text.size() > 2 && text[0] == '0' ? radix_of_prefix(text[1]) : 10;
  if (radix != 10) return parse_in_radix(text.substr(2), radix, arena);
  const bool is_decimal = text.find_first_not_of("0123456789+-.eE") == std::string_view::npos;
  return is_decimal || text.substr(text[0] == '+' || text[0] == '-' ? 1 : 0) == "Infinity" ? convert_whole(text, arena)
                                                                                           : not_a_number;
}

double number_literal_value(std::string_view literal, Arena& arena) {
  if (literal[0] == '0' && literal.find_first_not_of("01234567") == std::string_view::npos)
    return parse_in_radix(literal, 8, arena);
  Buffer digits(arena, literal.size());
  for (const char byte : literal) {
    if (byte != '_') digits << byte;
  }
  return parse_number(digits.view(), arena);
}

}  // namespace vtc::js
