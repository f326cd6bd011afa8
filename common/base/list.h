#pragma once

#include <cassert>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <type_traits>

#include "common/base/arena.h"

namespace vtc {

// A growable array in an arena. It is a handle: a copy shares the items, so only one copy may go on growing.
template <class T>
class List {
 public:
  List() = default;
  List(Arena& arena, std::initializer_list<T> items) {
    reserve(arena, items.size());
    for (const T& item : items) new (items_ + size_++) T(item);
  }

  T* begin() const { return items_; }
  T* end() const { return items_ + size_; }
  std::size_t size() const { return size_; }
  std::size_t capacity() const { return capacity_; }
  bool empty() const { return size_ == 0; }
  T& front() const { return (*this)[0]; }
  T& back() const { return (*this)[size_ - 1]; }
  T& operator[](std::size_t index) const {
    assert(index < size_);
    return items_[index];
  }

  void reserve(Arena& arena, std::size_t capacity) {
    static_assert(std::is_trivially_copyable_v<T>);
    if (capacity <= capacity_) return;
    T* const items = arena.allocate_array<T>(capacity);
    if (size_ != 0) std::memcpy(static_cast<void*>(items), items_, sizeof(T) * size_);
    items_ = items;
    capacity_ = static_cast<std::uint32_t>(capacity);
  }

  T& push_back(Arena& arena, const T& item) {
    if (size_ == capacity_) grow(arena);
    return *new (items_ + size_++) T(item);
  }

  void append(Arena& arena, const List& other) {
    for (const T& item : other) push_back(arena, item);
  }

  void insert(Arena& arena, std::size_t index, T item) {
    push_back(arena, item);
    std::memmove(static_cast<void*>(items_ + index + 1), items_ + index, sizeof(T) * (size_ - 1 - index));
    items_[index] = item;
  }

  void erase(std::size_t index) {
    --size_;
    std::memmove(static_cast<void*>(items_ + index), items_ + index + 1, sizeof(T) * (size_ - index));
  }

  // As `erase`, but it moves the items before `index`.
  void erase_near_front(std::size_t index) {
    if (index != 0) std::memmove(static_cast<void*>(items_ + 1), items_, sizeof(T) * index);
    ++items_;
    --size_;
    --capacity_;
  }

  void pop_back() { truncate(size_ - 1); }
  void clear() { size_ = 0; }
  void truncate(std::size_t size) {
    assert(size <= size_);
    size_ = static_cast<std::uint32_t>(size);
  }

  // An empty list in the room after the items. Only that one may go on growing.
  List spare_room() const {
    List rest;
    rest.items_ = end();
    rest.capacity_ = capacity_ - size_;
    return rest;
  }

  List clone(Arena& arena) const {
    List copy;
    copy.reserve(arena, size_);
    copy.append(arena, *this);
    return copy;
  }

 private:
  void grow(Arena& arena) {
    if (capacity_ == 0) {
      items_ = arena.allocate_array<T>(first_capacity);
      capacity_ = first_capacity;
    } else {
      double_capacity(arena);
    }
  }
  [[gnu::noinline]] void double_capacity(Arena& arena) { reserve(arena, std::size_t{capacity_} * 2); }

  static constexpr std::uint32_t first_capacity = 4;

  T* items_ = nullptr;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = 0;
};

}  // namespace vtc
