#include "common/base/text_index.h"

#include <algorithm>
#include <bit>

namespace vtc {

TextIndex::TextIndex(std::string_view text, Arena& arena) : text_(text) {
  // Code repeats itself, so the slots can be far fewer than the runs of a large file.
  constexpr std::size_t most_slots = 1 << 17;
  const std::size_t slot_count = std::bit_ceil(std::clamp<std::size_t>(text.size(), 64, most_slots));
  const int shift = shift_ = 32 - std::countr_zero(slot_count);
  bool* const occurs = arena.allocate_array<bool>(slot_count);
  std::fill_n(occurs, slot_count, false);
  for (std::size_t at = 0; at + run_size <= text.size(); ++at) occurs[slot_of(text.data() + at, shift)] = true;
  occurs_ = occurs;
}

bool TextIndex::may_contain(std::string_view part) const {
  for (std::size_t at = 0; at + run_size <= part.size(); ++at) {
    if (!occurs_[slot_of(part.data() + at, shift_)]) return false;
  }
  return true;
}

}  // namespace vtc
