#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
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
      const std::uint32_t position = slot_for(name, hash_of(name)).position;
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

  struct Slot {
    std::uint32_t position;  // In `entries_`, from 1.
    std::uint32_t hash;
  };

  static std::uint32_t hash_of(std::string_view name) { return static_cast<std::uint32_t>(full_hash(name)); }

  Slot& slot_for(std::string_view name, std::uint32_t hash) const {
    for (std::size_t index = hash;; ++index) {
      Slot& slot = slots_[index & (slot_count_ - 1)];
      if (slot.position == 0 || (slot.hash == hash && is_same_name(entries_[slot.position - 1].name, name)))
        return slot;
    }
  }

  void place(Slot slot) {
    std::size_t index = slot.hash;
    while (slots_[index & (slot_count_ - 1)].position != 0) ++index;
    slots_[index & (slot_count_ - 1)] = slot;
  }

  [[gnu::noinline]] void index_last_entry(Arena& arena) {
    std::size_t next = slots_ != nullptr ? size() - 1 : 0;
    if (size() * 2 > slot_count_) {
      const std::span<const Slot> old(slots_, slot_count_);
      slot_count_ = std::bit_ceil(size() * 3);
      slots_ = arena.allocate_array<Slot>(slot_count_);
      std::memset(slots_, 0, sizeof(Slot) * slot_count_);
      for (const Slot slot : old) {
        if (slot.position != 0) place(slot);
      }
    }
    for (; next < size(); ++next) place({static_cast<std::uint32_t>(next + 1), hash_of(entries_[next].name)});
  }

  List<Entry> entries_;
  Slot* slots_ = nullptr;
  std::size_t slot_count_ = 0;
};

}  // namespace vtc
