#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace vtc {

// Finds the next byte that is one of `bytes` or, unless `below` is 0, less than `below`.
// It never reads past `end`, so any view can be scanned without padding.
template <unsigned char below, char... bytes>
struct ByteScanner {
  static constexpr bool matches(char byte) {
    if constexpr (below != 0) {
      if (static_cast<unsigned char>(byte) < below) return true;
    }
    return ((byte == bytes) || ...);
  }

  static const char* find_portable(const char* at, const char* end) {
    while (at < end && !matches(*at)) ++at;
    return at;
  }

  // Returns `end` if there is none.
  static const char* find(const char* at, const char* end) {
#if defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__)
    for (; end - at >= chunk_size; at += chunk_size) {
      if (const std::uint64_t mask = match_chunk(at)) return at + std::countr_zero(mask) / bits_per_byte;
    }
#endif
    return find_portable(at, end);
  }

  // Returns `text.size()` if there is none.
  static std::size_t find(std::string_view text, std::size_t from = 0) {
    return static_cast<std::size_t>(find(text.data() + from, text.data() + text.size()) - text.data());
  }

  static bool occurs_in(std::string_view text) { return find(text) != text.size(); }

  static constexpr int chunk_size = 16;

#if defined(__SSE2__)
  static constexpr int bits_per_byte = 1;

  static std::uint64_t match_chunk(const char* at) {
    const __m128i chunk = _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
    __m128i found = _mm_setzero_si128();
    if constexpr (below != 0) found = _mm_cmpeq_epi8(_mm_min_epu8(chunk, _mm_set1_epi8(below - 1)), chunk);
    ((found = _mm_or_si128(found, _mm_cmpeq_epi8(chunk, _mm_set1_epi8(bytes)))), ...);
    return static_cast<unsigned>(_mm_movemask_epi8(found));
  }
#elif defined(__ARM_NEON)
  static constexpr int bits_per_byte = 4;

  static std::uint64_t match_chunk(const char* at) {
    const uint8x16_t chunk = vld1q_u8(reinterpret_cast<const std::uint8_t*>(at));
    uint8x16_t found = vcltq_u8(chunk, vdupq_n_u8(below));
    ((found = vorrq_u8(found, vceqq_u8(chunk, vdupq_n_u8(static_cast<std::uint8_t>(bytes))))), ...);
    // NEON has no byte mask; narrowing keeps four bits of each byte.
    return vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(vreinterpretq_u16_u8(found), 4)), 0);
  }
#elif defined(__wasm_simd128__)
  static constexpr int bits_per_byte = 1;

  static std::uint64_t match_chunk(const char* at) {
    const v128_t chunk = wasm_v128_load(at);
    v128_t found = wasm_u8x16_lt(chunk, wasm_u8x16_splat(below));
    ((found = wasm_v128_or(found, wasm_i8x16_eq(chunk, wasm_i8x16_splat(bytes)))), ...);
    return wasm_i8x16_bitmask(found);
  }
#endif
};

template <char... bytes>
using AnyOf = ByteScanner<0, bytes...>;

}  // namespace vtc
