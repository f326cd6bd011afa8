#pragma once

#include <algorithm>
#include <cstdint>

namespace vtc::explain {

// Nested lists multiply without bound, so counts stop at the largest integer that a JSON reader keeps exact.
inline constexpr std::uint64_t largest_count = (std::uint64_t{1} << 53) - 1;

constexpr std::uint64_t times(std::uint64_t count, std::uint64_t factor) {
  return factor != 0 && count > largest_count / factor ? largest_count : count * factor;
}

// The virtual nodes of one re-render.
struct Cost {
  std::uint64_t created = 0;
  std::uint64_t patched = 0;  // Compared with the node of the render before.

  constexpr std::uint64_t work() const { return created + patched; }

  constexpr Cost& operator+=(Cost other) {
    created = std::min(created + other.created, largest_count);
    patched = std::min(patched + other.patched, largest_count);
    return *this;
  }
  friend constexpr Cost operator+(Cost left, Cost right) { return left += right; }
  friend constexpr Cost operator*(Cost cost, std::uint64_t factor) {
    return {times(cost.created, factor), times(cost.patched, factor)};
  }
  friend constexpr bool operator==(Cost, Cost) = default;
};

template <class T>
struct PerVersion {
  T v2{};
  T v3{};
};

}  // namespace vtc::explain
