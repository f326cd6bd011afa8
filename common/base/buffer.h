#pragma once

#include <charconv>
#include <concepts>
#include <cstring>
#include <string_view>

#include "common/base/arena.h"

namespace vtc {

// A part for `Buffer::append` that takes no branch to leave out.
struct OptionalByte {
  char byte;
  bool is_present;
};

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
  std::size_t spare() const { return static_cast<std::size_t>(limit_ - end_); }
  bool empty() const { return end_ == begin_; }
  void truncate(std::size_t size) { end_ = begin_ + size; }
  // Both move all that follows. `text` lies outside the buffer.
  void insert(std::size_t index, std::string_view text);
  void erase(std::size_t index);
  // If the text, which is not empty, ends in that byte.
  void drop_last(char byte) { end_ -= static_cast<int>(end_[-1] == byte); }

  // Room to write up to `count` bytes directly, with `overrun` to spare; `advance` then says how many were written.
  [[gnu::always_inline]] char* room(std::size_t count) {
    if (count > spare()) [[unlikely]] {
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

  // As a chain of `<<`, but it makes room once.
  template <class... Parts>
  [[gnu::always_inline]] Buffer& append(Parts... parts) {
    char* at = room((size_of(parts) + ...));
    ((at = put(at, parts)), ...);
    end_ = at;
    return *this;
  }

  void repeat(char byte, std::size_t count) {
    if (count != 0) std::memset(room(count), byte, count);
    end_ += count;
  }

 private:
  [[gnu::always_inline]] static std::size_t size_of(std::string_view text) { return text.size(); }
  static std::size_t size_of(char /*byte*/) { return 1; }
  static std::size_t size_of(OptionalByte /*byte*/) { return 1; }
  [[gnu::always_inline]] static char* put(char* at, std::string_view text) { return copy_bytes(at, text); }
  static char* put(char* at, char byte) { return put(at, OptionalByte{byte, true}); }
  static char* put(char* at, OptionalByte part) {
    *at = part.byte;
    return at + static_cast<int>(part.is_present);
  }

  void grow(std::size_t count);

  Arena* arena_;
  char* begin_;
  char* end_;
  char* limit_;
};

}  // namespace vtc
