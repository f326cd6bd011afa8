#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "common/base/list.h"

namespace vtc {

// A map from names to values, in an arena, that iterates in insertion order. It does not copy the names.
// Nearly all of these hold a few names, so the hash index is only built past `scan_limit`.
template <class Value>
class NameMap {
 public:
  struct Entry {
    std::string_view name;
    Value value;
  };

  Entry* begin() const { return entries_.begin(); }
  Entry* end() const { return entries_.end(); }
  std::size_t size() const { return entries_.size(); }
  bool empty() const { return entries_.empty(); }
  bool contains(std::string_view name) const { return find(name) != nullptr; }

  Value* find(std::string_view name) const {
    if (slots_ != nullptr) {
      const std::uint32_t position = slot_for(name);
      return position != 0 ? &entries_[position - 1].value : nullptr;
    }
    for (Entry& entry : entries_) {
      if (is_same_name(entry.name, name)) return &entry.value;
    }
    return nullptr;
  }

  void reserve(Arena& arena, std::size_t capacity) { entries_.reserve(arena, capacity); }

  // The value of `name`, which is added with a default value if it is new.
  Value& at(Arena& arena, std::string_view name) {
    Value* const known = find(name);
    return known != nullptr ? *known : add(arena, name);
  }

  // `name` must be new.
  Value& add(Arena& arena, std::string_view name) {
    Value& added = entries_.push_back(arena, {name, Value{}}).value;
    if (size() > scan_limit) index_last_entry(arena);
    return added;
  }

 private:
  static constexpr std::size_t scan_limit = 12;

  std::uint32_t& slot_for(std::string_view name) const {
    std::size_t slot = std::hash<std::string_view>{}(name) & (slot_count_ - 1);
    while (slots_[slot] != 0 && !is_same_name(entries_[slots_[slot] - 1].name, name))
      slot = (slot + 1) & (slot_count_ - 1);
    return slots_[slot];
  }

  void index_last_entry(Arena& arena) {
    std::size_t next = size() - 1;
    if (size() * 2 > slot_count_) {
      slot_count_ = std::bit_ceil(size() * 4);
      slots_ = arena.allocate_array<std::uint32_t>(slot_count_);
      std::memset(slots_, 0, sizeof(std::uint32_t) * slot_count_);
      next = 0;
    }
    for (; next < size(); ++next) slot_for(entries_[next].name) = static_cast<std::uint32_t>(next + 1);
  }

  List<Entry> entries_;
  std::uint32_t* slots_ = nullptr;  // Positions in `entries_`, from 1.
  std::size_t slot_count_ = 0;
};

}  // namespace vtc
