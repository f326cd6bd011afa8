#pragma once

#include <charconv>
#include <concepts>
#include <cstring>
#include <string_view>

#include "common/base/arena.h"

namespace vtc {

// Text built by appending, in an arena. Its view stays valid after the buffer itself is gone.
class Buffer {
 public:
  explicit Buffer(Arena& arena, std::size_t capacity = 64)
      : arena_(&arena),
        begin_(arena.allocate_array<char>(capacity + overrun)),
        end_(begin_),
        limit_(begin_ + capacity) {}
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() = default;

  std::string_view view() const { return {begin_, size()}; }
  std::size_t size() const { return static_cast<std::size_t>(end_ - begin_); }
  bool empty() const { return end_ == begin_; }
  void truncate(std::size_t size) { end_ = begin_ + size; }

  // Room to write up to `count` bytes directly, with `overrun` to spare; `advance` then says how many were written.
  [[gnu::always_inline]] char* room(std::size_t count) {
    if (count > static_cast<std::size_t>(limit_ - end_)) [[unlikely]] {
      grow(count);
    }
    return end_;
  }
  void advance(std::size_t count) { end_ += count; }

  [[gnu::always_inline]] Buffer& operator<<(std::string_view text) {
    end_ = copy_bytes(room(text.size()), text);
    return *this;
  }

  [[gnu::always_inline]] Buffer& operator<<(char byte) {
    char* const at = room(1);
    *at = byte;
    end_ = at + 1;
    return *this;
  }

  template <std::integral Integer>
  Buffer& operator<<(Integer number) requires(sizeof(Integer) > 1) {
    constexpr std::size_t longest = 20;
    char* const digits = room(longest);
    end_ = std::to_chars(digits, digits + longest, number).ptr;
    return *this;
  }

  void repeat(char byte, std::size_t count) {
    if (count != 0) std::memset(room(count), byte, count);
    end_ += count;
  }

 private:
  void grow(std::size_t count);

  Arena* arena_;
  char* begin_;
  char* end_;
  char* limit_;
};

}  // namespace vtc
