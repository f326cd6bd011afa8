#pragma once

#include <algorithm>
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

 protected:
  // So sparse that most absent names meet an empty slot, which is a branch that the processor predicts.
  // The cap keeps a table within a few lines of the first-level cache.
  static constexpr std::size_t slot_count = std::bit_ceil(std::max(count * 4, std::min<std::size_t>(count * 16, 1024)));
  using Slot = std::conditional_t<(count < 255), std::uint8_t, std::uint16_t>;

  static constexpr std::size_t home_slot(std::string_view name) {
    return name_hash(name) >> (32 - std::countr_zero(slot_count));
  }

  std::array<std::string_view, count> names_{};
  std::array<Slot, slot_count> slots_{};
};

// For a list that about half of the names asked for are in, so that a branch on the answer would be mispredicted.
template <std::size_t count>
class BranchlessNameTable : public NameTable<count> {
 public:
  constexpr explicit BranchlessNameTable(const std::string_view (&names)[count]) : NameTable<count>(names) {
    for (std::size_t index = 0; index < count; ++index) {
      Head& head = heads_[index + 1];
      head.size = static_cast<std::uint8_t>(names[index].size());
      for (std::size_t at = 0; at < std::min(names[index].size(), head.bytes.size()); ++at) {
        head.bytes[at] = names[index][at];
      }
      const auto first = this->slots_[this->home_slot(names[index])];
      if (names[index].size() > head.bytes.size() || this->names_[first - 1] != names[index]) {
        heads_[first].needs_search = true;
      }
    }
  }

  // From 1, or 0 for a name that is absent. `name` is not empty.
  [[gnu::always_inline]] std::size_t position_of(std::string_view name) const {
    const std::size_t position = this->slots_[this->home_slot(name)];
    const Head& head = heads_[position];
    if (head.needs_search) [[unlikely]] {
      const int found = this->index_of(name) + 1;
      return static_cast<std::size_t>(found);
    }
    const Chunk bytes = load_short(name.data(), std::min<std::size_t>(name.size(), chunk_size));
    const std::uint64_t differences = mask_of(bytes != load_bytes<Chunk>(reinterpret_cast<const char*>(&head)));
    return position *
           static_cast<std::size_t>(((differences & first_lanes(head.size)) | (name.size() ^ head.size)) == 0);
  }

 private:
  struct alignas(chunk_size) Head {
    std::array<char, chunk_size - 2> bytes{};
    std::uint8_t size = 0;
    bool needs_search = false;  // A longer name, or a second one, has this slot as its home.
  };

  std::array<Head, count + 1> heads_{};
};

// A name that is listed twice is found at its first place.
template <template <std::size_t> class Table, std::size_t... counts>
constexpr auto joined(const NameTable<counts>&... tables) {
  std::string_view names[(counts + ...)] = {};
  std::string_view* end = names;
  ((end = std::copy(tables.names().begin(), tables.names().end(), end)), ...);
  return Table<(counts + ...)>(names);
}

}  // namespace vtc
