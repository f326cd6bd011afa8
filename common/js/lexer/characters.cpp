#include "common/js/lexer/characters.h"

#include <algorithm>
#include <span>

namespace vtc::js {
namespace {

#include "common/js/lexer/name_characters.inc"

bool is_within_bounds(std::span<const char32_t> bounds, char32_t point) {
  return (std::upper_bound(bounds.begin(), bounds.end(), point) - bounds.begin()) % 2 == 1;
}

}  // namespace

bool is_name_start(char32_t point) { return is_within_bounds(name_start_bounds, point); }
bool is_name_part(char32_t point) { return is_within_bounds(name_part_bounds, point); }

void append_string_character(Buffer& out, char32_t point) {
  constexpr std::size_t surrogate_size = 3;
  if (is_low_surrogate(point) && out.size() >= surrogate_size) {
    const std::size_t last = out.size() - surrogate_size;
    const char32_t high = out.view()[last] == '\xED' ? code_point_at(out.view(), last).value : 0;
    if (is_high_surrogate(high)) {
      out.truncate(last);
      point = join_surrogates(high, point);
    }
  }
  append_utf8(out, point);
}

}  // namespace vtc::js
