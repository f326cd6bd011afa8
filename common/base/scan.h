#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include "common/base/bytes.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace vtc {

inline constexpr std::ptrdiff_t chunk_size = 16;
// Comparing it gives, in each lane, all ones or all zeros. Bytes outside ASCII are negative.
using Chunk = signed char __attribute__((vector_size(chunk_size)));

#if defined(__ARM_NEON)
inline constexpr int mask_bits_per_byte = 4;
#else
inline constexpr int mask_bits_per_byte = 1;
#endif

inline std::uint64_t mask_of(Chunk lanes) {
#if defined(__SSE2__)
  return static_cast<unsigned>(_mm_movemask_epi8(reinterpret_cast<__m128i>(lanes)));
#elif defined(__ARM_NEON)
  // NEON has no byte mask; narrowing keeps four bits of each byte.
  return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(reinterpret_cast<uint16x8_t>(lanes), 4)), 0);
#elif defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(reinterpret_cast<v128_t>(lanes));
#else
  std::uint64_t mask = 0;
  for (int lane = 0; lane < chunk_size; ++lane) mask |= std::uint64_t{lanes[lane] != 0} << lane;
  return mask;
#endif
}

// Classes of bytes. Each `test` takes one signed byte or a chunk, so both kinds of scan share one definition.
namespace byte_class {

template <char... bytes>
struct OneOf {
  static constexpr auto test(auto byte) { return ((byte == static_cast<signed char>(bytes)) | ...); }
};

template <signed char first, signed char last>
struct Range {
  static constexpr auto test(auto byte) { return (byte >= first) & (byte <= last); }
};

struct NonAscii {
  static constexpr auto test(auto byte) { return byte < 0; }
};

template <class... Classes>
struct Either {
  static constexpr auto test(auto byte) { return (Classes::test(byte) | ...); }
};

template <class Class>
struct Not {
  static constexpr auto test(auto byte) { return Class::test(byte) == 0; }
};

using Control = Range<0, 0x1F>;
using HtmlSpace = OneOf<' ', '\t', '\n', '\f', '\r'>;
// What may follow the first character of a JavaScript name, in ASCII.
using NamePart = Either<Range<'a', 'z'>, Range<'A', 'Z'>, Range<'0', '9'>, OneOf<'_', '$'>>;

}  // namespace byte_class

// Finds the bytes that are in one of the classes. It never reads outside the text, so any view can be scanned.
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

  static const char* find_portable(const char* at, const char* end) {
    while (at < end && !matches(*at)) ++at;
    return at;
  }

  // Returns `end` if there is none.
  static const char* find(const char* at, const char* end) {
    for (; end - at >= chunk_size; at += chunk_size) {
      if (const std::uint64_t mask = match(load_bytes<Chunk>(at)))
        return at + std::countr_zero(mask) / mask_bits_per_byte;
    }
    return find_portable(at, end);
  }

  // Returns `text.size()` if there is none.
  static std::size_t find(std::string_view text, std::size_t from = 0) {
    return static_cast<std::size_t>(find(text.data() + from, text.data() + text.size()) - text.data());
  }

  // Where the position does not matter, reads may overlap, and no loop over single bytes is needed.
  static bool occurs_in(std::string_view text) {
    const char* at = text.data();
    const std::size_t size = text.size();
    if (size < 4) return size != 0 && (matches(at[0]) || matches(at[size / 2]) || matches(at[size - 1]));
    if (is_short(size)) {
      using Words = std::uint32_t __attribute__((vector_size(chunk_size)));
      const auto word = [at](std::size_t offset) { return load_bytes<std::uint32_t>(at + offset); };
      const auto [first, second, third, last] = covering_words(size);
      return match(reinterpret_cast<Chunk>(Words{word(first), word(second), word(third), word(last)})) != 0;
    }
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
