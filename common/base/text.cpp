#include "common/base/text.h"

#include <cstring>

#include "common/base/scan.h"

namespace vtc {

// Sixteen places at once are tested for the part's first and last byte, which few have.
std::size_t find_in_file(std::string_view text, std::string_view part, std::size_t from) {
  // Comparing a long part at many places would not be linear.
  constexpr std::size_t longest_compared = 64;
  if (!part.empty() && part.size() <= longest_compared) {
    const std::size_t last = part.size() - 1;
    const Chunk first_byte = Chunk{} + static_cast<signed char>(part.front());
    const Chunk last_byte = Chunk{} + static_cast<signed char>(part.back());
    for (; from + last + chunk_size <= text.size(); from += chunk_size) {
      const char* const at = text.data() + from;
      std::uint64_t mask = mask_of((load_bytes<Chunk>(at) == first_byte) & (load_bytes<Chunk>(at + last) == last_byte));
      for (; mask != 0; mask &= mask - 1) {
        if (is_same_name({at + first_lane(mask), part.size()}, part)) return from + first_lane(mask);
      }
    }
  } else if (!part.empty() && from < text.size()) {
    const void* const found = memmem(text.data() + from, text.size() - from, part.data(), part.size());
    return found != nullptr ? static_cast<std::size_t>(static_cast<const char*>(found) - text.data())
                            : std::string_view::npos;
  }
  return text.find(part, from);
}

CodePoint code_point_at(std::string_view text, std::size_t index) {
  const auto lead = static_cast<unsigned char>(text[index]);
  if (lead < 0xC0) return {lead, 1};
  const std::uint32_t size = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (index + size > text.size()) return {U'\uFFFD', 1};
  char32_t value = lead & (0x7FU >> size);
  for (const char byte : text.substr(index + 1, size - 1)) value = value << 6 | (static_cast<char32_t>(byte) & 0x3F);
  return {value, size};
}

void append_utf8(Buffer& out, char32_t code_point) {
  if (code_point < 0x80) {
    out << static_cast<char>(code_point);
    return;
  }
  int trailing = 1 + (code_point >= 0x800 ? 1 : 0) + (code_point >= 0x10000 ? 1 : 0);
  out << static_cast<char>(0xFF80U >> trailing | code_point >> (6 * trailing));
  while (trailing-- > 0) out << static_cast<char>(0x80 | (code_point >> (6 * trailing) & 0x3F));
}

std::size_t utf16_length(std::string_view text) {
  if (!Scanner<byte_class::NonAscii>::occurs_in(text)) return text.size();
  std::size_t length = 0;
  for (; text.size() >= chunk_size; text.remove_prefix(chunk_size)) {
    length += sum_of_lanes(1 + utf16_units_less_one(load_bytes<Chunk>(text.data())));
  }
  for (const char byte : text) {
    length += (is_utf8_continuation(byte) ? 0 : 1) + (static_cast<unsigned char>(byte) >= 0xF0 ? 1 : 0);
  }
  return length;
}

std::size_t skip_utf16_units(std::string_view text, std::size_t index, std::size_t units) {
  if (index + units <= text.size() && !Scanner<byte_class::NonAscii>::occurs_in(text.substr(index, units))) {
    return index + units;
  }
  for (std::size_t skipped = 0; skipped < units && index < text.size();) {
    const CodePoint point = code_point_at(text, index);
    index += point.size;
    skipped += point.value < 0x10000 ? 1 : 2;
  }
  return index;
}

std::size_t skip_utf16_units_back(std::string_view text, std::size_t index, std::size_t units) {
  for (std::size_t skipped = 0; skipped < units && index > 0;) {
    index = clip_utf8(text, index - 1).size();
    skipped += code_point_at(text, index).value < 0x10000 ? 1 : 2;
  }
  return index;
}

std::string_view clip_utf8(std::string_view text, std::size_t size) {
  if (size >= text.size()) return text;
  while (size > 0 && is_utf8_continuation(text[size])) --size;
  return text.substr(0, size);
}

std::string_view without_trailing_space(std::string_view text) {
  while (!text.empty()) {
    const std::size_t last = clip_utf8(text, text.size() - 1).size();
    if (js_space_at(text, last) == 0) break;
    text = text.substr(0, last);
  }
  return text;
}

}  // namespace vtc
