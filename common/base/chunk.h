#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include "common/base/poison.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

// Sixteen bytes at a time, on every processor.
namespace vtc {

inline constexpr std::ptrdiff_t chunk_size = 16;
// Comparing it gives, in each lane, all ones or all zeros. Bytes outside ASCII are negative.
using Chunk = signed char __attribute__((vector_size(chunk_size)));

template <class T>
T load_bytes(const char* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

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

// `chunk_size` if no lane is set.
inline std::size_t first_lane(std::uint64_t mask) {
  if constexpr (mask_bits_per_byte == 1) {
    return static_cast<unsigned>(__builtin_ctz(static_cast<unsigned>(mask) | 1U << chunk_size));
  }
  return static_cast<std::size_t>(std::countr_zero(mask) / mask_bits_per_byte);
}

// Templates are made of short texts, and a branch on the size of each would mostly be mispredicted. So a short text is
// loaded with what follows it, up to this many bytes in all, and the rest is ignored. A sanitizer checks exact loads.
inline constexpr std::size_t overrun = poison::is_sanitized ? 0 : 2 * chunk_size;

// Memory is protected by the page, so such a load is safe within the text's page. The start of a page does not count:
// an empty text there may be null, or the end of the page before.
[[gnu::always_inline]] inline bool can_overrun(const char* at) {
  constexpr std::size_t smallest_page = 4096;
  return overrun != 0 && (reinterpret_cast<std::uintptr_t>(at) - 1) % smallest_page < smallest_page - overrun;
}

// Hides from the optimiser which object `at` points into, and so where that ends.
[[gnu::always_inline]] inline const char* without_bounds(const char* at) {
  asm("" : "+r"(at));
  return at;
}

[[gnu::noinline, gnu::cold, gnu::pure]] inline Chunk load_exactly(const char* at, std::size_t size) {
  Chunk chunk{};
  if (size != 0) std::memcpy(&chunk, at, size);
  return chunk;
}

// `size` is at most `chunk_size`. The lanes from there on hold anything.
[[gnu::always_inline]] inline Chunk load_short(const char* at, std::size_t size) {
  if (can_overrun(at)) [[likely]] {
    return load_bytes<Chunk>(without_bounds(at));
  }
  return load_exactly(at, size);
}

}  // namespace vtc
