#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include "common/base/bytes.h"

namespace vtc {

// A fixed list of non-empty names, hashed at compile time:
//   inline constexpr NameTable void_tags{{"area", "base", "br"}};
template <std::size_t count>
class NameTable {
 public:
  static constexpr int absent = -1;

  constexpr explicit NameTable(const std::string_view (&names)[count]) {
    for (std::size_t index = 0; index < count; ++index) {
      names_[index] = names[index];
      std::size_t slot = home_slot(names[index]);
      while (slots_[slot] != 0) slot = (slot + 1) % slot_count;
      slots_[slot] = static_cast<Slot>(index + 1);
    }
  }

  // The name's position in the list, or `absent`.
  constexpr int index_of(std::string_view name) const {
    if (name.empty()) return absent;
    for (std::size_t slot = home_slot(name); slots_[slot] != 0; slot = (slot + 1) % slot_count) {
      if (is_same_name(names_[slots_[slot] - 1], name)) return slots_[slot] - 1;
    }
    return absent;
  }

  constexpr bool contains(std::string_view name) const { return index_of(name) != absent; }
  constexpr const std::array<std::string_view, count>& names() const { return names_; }

 private:
  // So sparse that most absent names meet an empty slot, which is a branch that the processor predicts.
  static constexpr std::size_t slot_count = std::bit_ceil(count * 16);
  using Slot = std::conditional_t<(count < 255), std::uint8_t, std::uint16_t>;

  static constexpr std::size_t home_slot(std::string_view name) {
    return name_hash(name) >> (32 - std::countr_zero(slot_count));
  }

  std::array<std::string_view, count> names_{};
  std::array<Slot, slot_count> slots_{};
};

}  // namespace vtc
