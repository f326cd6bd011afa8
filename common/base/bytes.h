#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

#include "common/base/chunk.h"

// Copying and comparing the short texts that templates are made of. A library call for each would cost more than the
// work itself, and so would a loop whose length the processor cannot predict.
namespace vtc {

[[gnu::noinline]] inline void copy_exactly(char* to, std::string_view text) {
  if (!text.empty()) std::memcpy(to, text.data(), text.size());
}

// Gives the end of the copy. It may overwrite `overrun` bytes from `to` even if the text is shorter.
[[gnu::always_inline]] inline char* copy_bytes(char* to, std::string_view text) {
  const std::size_t size = text.size();
  if (__builtin_constant_p(size) != 0) {
    if (size != 0) std::memcpy(to, text.data(), size);
  } else if (size <= overrun && can_overrun(text.data())) [[likely]] {
    const char* const from = without_bounds(text.data());
    const auto first = load_bytes<Chunk>(from);
    const auto second = load_bytes<Chunk>(from + chunk_size);
    std::memcpy(to, &first, chunk_size);
    std::memcpy(to + chunk_size, &second, chunk_size);
  } else {
    copy_exactly(to, text);
  }
  return to + size;
}

// As `==`, for two names that are both unknown at compile time.
[[gnu::always_inline]] constexpr bool is_same_name(std::string_view left, std::string_view right) {
  const std::size_t size = left.size();
  if (size != right.size()) return false;
  if (std::is_constant_evaluated() || size > chunk_size) return left == right;
  return first_lane(mask_of(load_short(left.data(), size) != load_short(right.data(), size))) >= size;
}

// Three bytes and the length tell most names apart without a loop. Use its high bits. `name` is not empty.
constexpr std::uint32_t name_hash(std::string_view name) {
  const auto byte = [name](std::size_t index) { return std::uint32_t{static_cast<unsigned char>(name[index])}; };
  const std::uint32_t key = byte(0) | byte(name.size() / 2) << 8 | byte(name.size() - 1) << 16 |
                            static_cast<std::uint32_t>(name.size()) << 24;
  return key * 0x9E3779B1U;
}

// Every byte counts here, as it must for names that users choose.
inline std::uint64_t full_hash(std::string_view text) {
  std::uint64_t hash = text.size();
  const auto mix = [&hash](Chunk chunk) {
    const auto halves = load_bytes<std::array<std::uint64_t, 2>>(reinterpret_cast<const char*>(&chunk));
    hash = (hash ^ halves[0]) * 0x9E3779B97F4A7C15U;
    hash = (std::rotl(hash, 32) ^ halves[1]) * 0xD1B54A32D192ED03U;
    hash ^= hash >> 32;
  };
  for (; text.size() > chunk_size; text.remove_prefix(chunk_size)) mix(load_bytes<Chunk>(text.data()));
  mix(load_padded(text.data(), text.size()));
  return hash;
}

// A name as one number, to compare with words of up to seven letters. Comparing the texts would branch on their sizes
// first, which the processor cannot predict.
class PackedName {
 public:
  template <std::size_t size>
  consteval PackedName(const char (&word)[size]) : bits_(std::uint64_t{size - 1} << 8 * longest) {
    static_assert(size - 1 <= longest && std::endian::native == std::endian::little);
    for (std::size_t index = 0; index < size; ++index) bits_ |= static_cast<std::uint64_t>(word[index]) << 8 * index;
  }

  [[gnu::always_inline]] explicit PackedName(std::string_view name) {
    const std::size_t size = std::min(name.size(), longest + 1);
    bits_ = (load_short<std::uint64_t>(name.data(), size) & masks[size]) | std::uint64_t{size} << 8 * longest;
  }

  friend bool operator==(PackedName, PackedName) = default;

 private:
  static constexpr std::size_t longest = 7;
  static constexpr std::uint64_t masks[] = {first_lanes(0),  first_lanes(8),  first_lanes(16),
                                            first_lanes(24), first_lanes(32), first_lanes(40),
                                            first_lanes(48), first_lanes(56), 0};

  std::uint64_t bits_;
};

// Spares most searches among a few names.
class NameFilter {
 public:
  bool may_hold(std::string_view name) const {
    return (bits_[position_of(name) / 64] >> position_of(name) % 64 & 1) != 0;
  }

  // False if the name is certainly new.
  bool add_and_suspect(std::string_view name) {
    const bool is_suspect = may_hold(name);
    bits_[position_of(name) / 64] |= std::uint64_t{1} << position_of(name) % 64;
    return is_suspect;
  }

 private:
  static std::uint32_t position_of(std::string_view name) { return name.empty() ? 0 : name_hash(name) >> 24; }

  std::array<std::uint64_t, 4> bits_{};
};

}  // namespace vtc
