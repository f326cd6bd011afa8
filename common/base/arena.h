#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <new>
#include <string_view>
#include <type_traits>
#include <utility>

#include "common/base/bytes.h"
#include "common/base/poison.h"

namespace vtc {

// A bump allocator. It runs no destructors and keeps its blocks when rewound, so a warm arena never calls the heap.
class Arena {
  struct Block;

 public:
  struct Mark {
    Block* block = nullptr;
    char* cursor = nullptr;
  };

  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  [[gnu::always_inline]] void* allocate(std::size_t size) {
    const std::size_t taken = (size + poison::gap + alignment - 1) & ~(alignment - 1);
    if (taken > static_cast<std::size_t>(limit_ - cursor_)) [[unlikely]] {
      open_block(taken);
    }
    char* memory = cursor_;
    cursor_ += taken;
    poison::lift(memory, size);
    return memory;
  }

  template <class T, class... Arguments>
  T* make(Arguments&&... arguments) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
    return new (allocate(sizeof(T))) T{std::forward<Arguments>(arguments)...};
  }

  // The items are not initialised.
  template <class T>
  T* allocate_array(std::size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
    return static_cast<T*>(allocate(sizeof(T) * count));
  }

  std::string_view copy(std::string_view text) { return concat({text}); }
  std::string_view concat(std::initializer_list<std::string_view> parts) {
    std::size_t size = 0;
    for (const std::string_view part : parts) size += part.size();
    char* const text = allocate_array<char>(size + overrun);
    cursor_ -= overrun;
    char* end = text;
    for (const std::string_view part : parts) end = copy_bytes(end, part);
    return {text, size};
  }

  // The bytes that it has taken from the heap.
  std::size_t capacity() const;

  Mark mark() const { return {current_, cursor_}; }
  // Frees everything allocated since `mark`.
  void rewind(Mark mark);
  void reset() { rewind({}); }

 private:
  static constexpr std::size_t alignment = 8;

  void open_block(std::size_t size);
  void move_to(Mark mark);
  void poison_since(Mark mark) const;

  Block* first_ = nullptr;
  Block* current_ = nullptr;
  char* cursor_ = nullptr;
  char* limit_ = nullptr;
};

}  // namespace vtc
