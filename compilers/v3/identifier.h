#pragma once

#include <string_view>

#include "common/base/scan.h"
#include "common/base/text.h"

namespace vtc::v3 {

// Vue's quick test for a lone name. It takes reserved words, and any character from U+00A0 up.
inline bool is_simple_identifier(std::string_view text) {
  using namespace byte_class;
  if (text.empty() || is_digit(text.front())) return false;
  const std::size_t other = AnyBut<NamePart>::find(text);
  if (other == text.size()) return true;
  if (is_ascii(text[other]) || AnyBut<NamePart, NonAscii>::occurs_in(text)) return false;
  for (std::size_t index = 0; index + 1 < text.size(); ++index) {
    if (text[index] == '\xC2' && static_cast<unsigned char>(text[index + 1]) < 0xA0) return false;
  }
  return true;
}

}  // namespace vtc::v3
