#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "common/base/bytes.h"

namespace vtc {

// Classes of bytes. Each `test` takes one signed byte or a chunk, so both kinds of scan share one definition.
namespace byte_class {

template <char... bytes>
struct OneOf {
  static constexpr auto test(auto byte) { return ((byte == static_cast<signed char>(bytes)) | ...); }
};

template <signed char first, signed char last>
struct Range {
  static constexpr bool test(signed char byte) { return byte >= first && byte <= last; }
  // One comparison is enough once `last` is moved to the largest value.
  static auto test(Chunk chunk) {
    using Wrapping = unsigned char __attribute__((vector_size(chunk_size)));
    const auto moved = reinterpret_cast<Wrapping>(chunk) + static_cast<unsigned char>(127 - last);
    return reinterpret_cast<Chunk>(moved) > static_cast<signed char>(126 - (last - first));
  }
};

struct NonAscii {
  static constexpr auto test(auto byte) { return byte < 0; }
};

template <class... Classes>
struct Either {
  static constexpr auto test(auto byte) { return (Classes::test(byte) | ... | decltype(byte){}); }
};

template <class Class>
struct Not {
  static constexpr auto test(auto byte) { return Class::test(byte) == 0; }
};

struct Letter {
  static constexpr auto test(auto byte) { return Range<'a', 'z'>::test(static_cast<decltype(byte)>(byte | 0x20)); }
};

using Control = Range<0, 0x1F>;
using HtmlSpace = OneOf<' ', '\t', '\n', '\f', '\r'>;
using Indentation = OneOf<' ', '\t', '\n', '\r'>;
// What may follow the first character of a JavaScript name, in ASCII.
using NamePart = Either<Letter, Range<'0', '9'>, OneOf<'_', '$'>>;

}  // namespace byte_class

// Finds the bytes that are in one of the classes. Any view can be scanned: none needs padding.
template <class... Classes>
struct Scanner {
  using Class = byte_class::Either<Classes...>;

  // One load, where a chain of comparisons would be a chain of branches.
  static constexpr std::array<bool, 256> members = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte)
      table[byte] = Class::test(static_cast<signed char>(byte)) != 0;
    return table;
  }();

  static constexpr bool matches(char byte) { return members[static_cast<unsigned char>(byte)]; }
  static std::uint64_t match(Chunk chunk) { return mask_of(reinterpret_cast<Chunk>(Class::test(chunk))); }

  static std::uint64_t match(Window window) { return match(window.low) | match(window.high) << chunk_size; }

  // For a text that goes on for a window past `limit`. If there is none, this gives a place from `limit` on that is
  // before the next one.
  template <class Lanes>
  [[gnu::always_inline]] static std::size_t find_before(const char* text, std::size_t from, std::size_t limit) {
    for (; from < limit; from += sizeof(Lanes)) {
      if (const std::uint64_t mask = match(load_bytes<Lanes>(text + from))) [[likely]] {
        return from + static_cast<unsigned>(__builtin_ctzll(mask));
      }
    }
    return from;
  }

  static const char* find_portable(const char* at, const char* end) {
    while (at < end && !matches(*at)) ++at;
    return at;
  }

  // Returns `end` if there is none.
  static const char* find(const char* at, const char* end) {
    for (; end - at > chunk_size; at += chunk_size) {
      if (const std::uint64_t mask = match(load_bytes<Chunk>(at))) return at + first_lane(mask);
    }
    if (at > end) [[unlikely]] {
      return at;
    }
    const auto rest = static_cast<std::size_t>(end - at);
    return at + std::min(first_lane(match(load_short(at, rest))), rest);
  }

  // Returns `text.size()` if there is none.
  static std::size_t find(std::string_view text, std::size_t from = 0) {
    return static_cast<std::size_t>(find(text.data() + from, text.data() + text.size()) - text.data());
  }

  static bool occurs_in(std::string_view text) {
    if (text.size() > chunk_size) return occurs_in_long(text);
    return first_lane(match(load_short(text.data(), text.size()))) < text.size();
  }

  // The same for a value or an expression, which is longer than a name.
  static bool occurs_in_value(std::string_view text) {
    if (text.size() > window_size) return occurs_in_long(text);
    return first_lane(match(load_short<Window>(text.data(), text.size()))) < text.size();
  }

 private:
  // Where the position does not matter, reads may overlap.
  [[gnu::noinline]] static bool occurs_in_long(std::string_view text) {
    const char* at = text.data();
    const std::size_t size = text.size();
    const char* const last_chunk = at + size - chunk_size;
    for (; at < last_chunk; at += chunk_size) {
      if (match(load_bytes<Chunk>(at)) != 0) return true;
    }
    return match(load_bytes<Chunk>(last_chunk)) != 0;
  }
};

template <char... bytes>
using AnyOf = Scanner<byte_class::OneOf<bytes...>>;

// Finds the bytes that are in none of the classes.
template <class... Classes>
using AnyBut = Scanner<byte_class::Not<byte_class::Either<Classes...>>>;

}  // namespace vtc
