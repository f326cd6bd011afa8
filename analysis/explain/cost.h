#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace vtc::explain {

// Nested lists multiply without bound, so counts stop at the largest integer that a JSON reader keeps exact. A count
// that gets there has overflowed: its true value is unknown, and no later sum or difference brings it back.
inline constexpr std::uint64_t largest_count = (std::uint64_t{1} << 53) - 1;

constexpr bool has_overflowed(std::uint64_t count) { return count >= largest_count; }

constexpr std::uint64_t plus(std::uint64_t count, std::uint64_t more) { return std::min(count + more, largest_count); }

constexpr std::uint64_t minus(std::uint64_t count, std::uint64_t part) {
  return has_overflowed(count) ? largest_count : count - std::min(part, count);
}

constexpr std::uint64_t times(std::uint64_t count, std::uint64_t factor) {
  return factor != 0 && count > largest_count / factor ? largest_count : count * factor;
}

// The virtual nodes of one re-render.
struct Cost {
  std::uint64_t created = 0;
  std::uint64_t patched = 0;  // Compared with the node of the render before.

  constexpr std::uint64_t work() const { return created + patched; }
  constexpr bool overflowed() const { return has_overflowed(created) || has_overflowed(patched); }

  constexpr Cost& operator+=(Cost other) {
    created = plus(created, other.created);
    patched = plus(patched, other.patched);
    return *this;
  }
  friend constexpr Cost operator+(Cost left, Cost right) { return left += right; }
  friend constexpr Cost operator-(Cost whole, Cost part) {
    return {minus(whole.created, part.created), minus(whole.patched, part.patched)};
  }
  friend constexpr Cost operator*(Cost cost, std::uint64_t factor) {
    return {times(cost.created, factor), times(cost.patched, factor)};
  }
  friend constexpr bool operator==(Cost, Cost) = default;
};

// What a re-render does with a node itself, whatever it does with the node's children.
enum class Treatment : std::uint8_t {
  absent,   // This version makes nothing of it.
  reused,   // Neither created nor compared.
  rebuilt,  // Created again, but never compared.
  patched,  // Created again and compared.
};

constexpr std::string_view name_of(Treatment treatment) {
  constexpr std::string_view names[] = {"absent", "reused", "rebuilt", "patched"};
  return names[static_cast<std::size_t>(treatment)];
}

template <class T>
struct PerVersion {
  T v2{};
  T v3{};
};

constexpr bool has_overflowed(const PerVersion<Cost>& costs) { return costs.v2.overflowed() || costs.v3.overflowed(); }

}  // namespace vtc::explain
