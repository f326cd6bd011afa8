#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/arena.h"
#include "common/base/buffer.h"
#include "common/base/scan.h"
#include "common/base/span.h"

// Character classes and string operations, with JavaScript's meaning wherever it has one. Text is UTF-8.
namespace vtc {

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }
constexpr bool is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
constexpr bool is_letter(char byte) { return is_lower(byte) || is_upper(byte); }
constexpr bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
constexpr bool is_utf8_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }
// A regular expression's `\w`.
constexpr bool is_word(char byte) { return is_letter(byte) || is_digit(byte) || byte == '_'; }
constexpr bool is_html_space(char byte) {
  return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r' || byte == '\f';
}
constexpr char to_lower(char byte) { return is_upper(byte) ? static_cast<char>(byte + ('a' - 'A')) : byte; }
constexpr char to_upper(char byte) { return is_lower(byte) ? static_cast<char>(byte - ('a' - 'A')) : byte; }

constexpr bool contains(std::string_view text, char byte) { return text.find(byte) != std::string_view::npos; }
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
// `find` and `contains` for the text of a whole file, where a search that stops at each first letter is slow.
std::size_t find_in_file(std::string_view text, std::string_view part, std::size_t from = 0);
inline bool file_contains(std::string_view text, std::string_view part) {
  return find_in_file(text, part) != std::string_view::npos;
}
// The first of two spaces in a row, or a byte of one of the classes. Gives `text.size()` if there is neither.
template <class... Classes>
std::size_t find_two_spaces_or(std::string_view text, std::size_t from = 0) {
  for (;; from += window_size - 1) {
    const std::size_t size = std::min(text.size() - from, window_size);
    const auto window = load_short<Window>(text.data() + from, size);
    const std::uint64_t spaces = AnyOf<' '>::match(window) & first_lanes(size);
    const std::size_t found = first_lane((spaces & spaces >> 1) | Scanner<Classes...>::match(window));
    if (found < size || from + size == text.size()) return from + std::min(found, size);
  }
}

bool equals_ignoring_case(std::string_view left, std::string_view right);

struct CodePoint {
  char32_t value;
  std::uint32_t size;  // In bytes.
};

// `text` is valid UTF-8: files are checked when they are read.
CodePoint code_point_at(std::string_view text, std::size_t index);
void append_utf8(Buffer& out, char32_t code_point);
std::size_t utf16_length(std::string_view text);
// A continuation byte counts for no unit, and the lead of four bytes for two.
inline Chunk utf16_units_less_one(Chunk chunk) { return (chunk < -64) - byte_class::Range<-16, -1>::test(chunk); }
// The offset `units` UTF-16 units after or before `index`. It stays in the text, and never splits a character.
std::size_t skip_utf16_units(std::string_view text, std::size_t index, std::size_t units);
std::size_t skip_utf16_units_back(std::string_view text, std::size_t index, std::size_t units);
// At most `size` bytes, ending between two characters.
std::string_view clip_utf8(std::string_view text, std::size_t size);

// Calls `visit` with each UTF-16 unit of `text`.
template <class Visit>
void for_each_utf16_unit(std::string_view text, Visit visit) {
  for (std::size_t index = 0; index < text.size();) {
    const CodePoint point = code_point_at(text, index);
    index += point.size;
    if (point.value < 0x10000) {
      visit(static_cast<char16_t>(point.value));
    } else {
      visit(static_cast<char16_t>(0xD7C0 + (point.value >> 10)));
      visit(static_cast<char16_t>(0xDC00 + (point.value & 0x3FF)));
    }
  }
}

// A regular expression's `\s`, which is also what `trim()` removes.
constexpr bool is_js_space(char32_t point) {
  if (point < 0x80) return point == ' ' || (point >= '\t' && point <= '\r');
  return point == 0xA0 || point == 0x1680 || (point >= 0x2000 && point <= 0x200A) || point == 0x2028 ||
         point == 0x2029 || point == 0x202F || point == 0x205F || point == 0x3000 || point == 0xFEFF;
}

// The size in bytes of the `\s` character at `index`; 0 for anything else, the end of the text included.
inline std::size_t js_space_at(std::string_view text, std::size_t index) {
  if (index >= text.size() || is_utf8_continuation(text[index])) return 0;
  if (is_ascii(text[index])) return is_js_space(static_cast<char32_t>(text[index])) ? 1 : 0;
  const CodePoint point = code_point_at(text, index);
  return is_js_space(point.value) ? point.size : 0;
}

inline std::size_t skip_js_space(std::string_view text, std::size_t index) {
  if (index < text.size() && static_cast<signed char>(text[index]) > ' ') [[likely]] {
    return index;
  }
  while (index < text.size() && (text[index] == ' ' || text[index] == '\n')) ++index;
  if (index < text.size() && static_cast<signed char>(text[index]) > ' ') return index;
  while (const std::size_t size = js_space_at(text, index)) index += size;
  return index;
}

inline std::string_view trim_start(std::string_view text) { return text.substr(skip_js_space(text, 0)); }
std::string_view without_trailing_space(std::string_view text);
inline std::string_view trim_end(std::string_view text) {
  return !text.empty() && static_cast<signed char>(text.back()) > ' ' ? text : without_trailing_space(text);
}
inline std::string_view trim(std::string_view text) { return trim_end(trim_start(text)); }

// Vue 2's range for an attribute takes in the space before it, which a person does not want to be pointed at.
inline Span without_leading_space(std::string_view text, Span span) {
  const std::size_t begin = skip_js_space(text, span.begin);
  return begin < span.end ? make_span(begin, span.end) : span;
}

// Vue's name conversions. Each returns its argument when there is nothing to change.
std::string_view camelize(Arena& arena, std::string_view name);
std::string_view hyphenate(Arena& arena, std::string_view name);
std::string_view capitalize(Arena& arena, std::string_view name);
std::string_view lower_case(Arena& arena, std::string_view name);

}  // namespace vtc
