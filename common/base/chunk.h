#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "common/base/poison.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__aarch64__)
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

// Two chunks in a row, for texts that often outgrow one.
struct Window {
  Chunk low;
  Chunk high;
};
inline constexpr std::size_t window_size = sizeof(Window);

// A copy of the whole would go through memory.
template <>
inline Window load_bytes<Window>(const char* at) {
  return {load_bytes<Chunk>(at), load_bytes<Chunk>(at + chunk_size)};
}

// A bit for each lane.
inline std::uint64_t mask_of(Chunk lanes) {
#if defined(__SSE2__)
  return static_cast<unsigned>(_mm_movemask_epi8(reinterpret_cast<__m128i>(lanes)));
#elif defined(__aarch64__)
  const uint8x16_t weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const uint8x16_t bits = reinterpret_cast<uint8x16_t>(lanes) & weights;
  return vaddv_u8(vget_low_u8(bits)) | std::uint64_t{vaddv_u8(vget_high_u8(bits))} << 8;
#elif defined(__wasm_simd128__)
  return wasm_i8x16_bitmask(reinterpret_cast<v128_t>(lanes));
#else
  std::uint64_t mask = 0;
  for (int lane = 0; lane < chunk_size; ++lane) mask |= std::uint64_t{lanes[lane] != 0} << lane;
  return mask;
#endif
}

inline std::uint64_t mask_of(Chunk low, Chunk high) { return mask_of(low) | mask_of(high) << chunk_size; }

// No lane is negative, and neither half adds up to more than 255.
inline std::uint32_t sum_of_lanes(Chunk lanes) {
  const auto halves = load_bytes<std::array<std::uint64_t, 2>>(reinterpret_cast<const char*>(&lanes));
  constexpr std::uint64_t ones = 0x0101010101010101U;
  return static_cast<std::uint32_t>((halves[0] * ones >> 56) + (halves[1] * ones >> 56));
}

// `window_size` if no lane is set.
inline std::size_t first_lane(std::uint64_t mask) {
  return static_cast<unsigned>(__builtin_ctzll(mask | std::uint64_t{1} << window_size));
}

constexpr std::uint64_t first_lanes(std::size_t count) { return (std::uint64_t{1} << count) - 1; }

// Templates are made of short texts, and a branch on the size of each would mostly be mispredicted. So a short text is
// loaded with what follows it, up to this many bytes in all, and the rest is ignored. A sanitizer checks exact loads.
inline constexpr std::size_t overrun = poison::is_sanitized ? 0 : window_size;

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

template <class Lanes>
[[gnu::noinline, gnu::cold, gnu::pure]] Lanes load_exactly(const char* at, std::size_t size) {
  Lanes lanes{};
  if (size != 0) std::memcpy(&lanes, at, size);
  return lanes;
}

// `size` is at most that of `Lanes`. The lanes from there on hold anything.
template <class Lanes = Chunk>
[[gnu::always_inline]] inline Lanes load_short(const char* at, std::size_t size) {
  if (can_overrun(at)) [[likely]] {
    return load_bytes<Lanes>(without_bounds(at));
  }
  if constexpr (sizeof(Lanes) == window_size) {
    const std::size_t low_size = std::min<std::size_t>(size, chunk_size);
    return {load_exactly<Chunk>(at, low_size), load_exactly<Chunk>(at + low_size, size - low_size)};
  } else {
    return load_exactly<Lanes>(at, size);
  }
}

// The same, with zeros from `size` on.
[[gnu::always_inline]] inline Chunk load_padded(const char* at, std::size_t size) {
  static constexpr std::array<signed char, window_size> ones_then_zeros{-1, -1, -1, -1, -1, -1, -1, -1,
                                                                        -1, -1, -1, -1, -1, -1, -1, -1};
  return load_short(at, size) & load_bytes<Chunk>(reinterpret_cast<const char*>(&ones_then_zeros[chunk_size - size]));
}

}  // namespace vtc
