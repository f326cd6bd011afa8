#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

// Copying and comparing the short texts that templates are made of. A library call for each would cost more than the
// work itself, and so would a loop whose length the processor cannot predict.
namespace vtc {

template <class T>
T load_bytes(const char* at) {
  T value;
  std::memcpy(&value, at, sizeof value);
  return value;
}

constexpr bool is_short(std::size_t size) { return size >= 4 && size <= 16; }

// The offsets of four 4-byte words that, overlapping as they must, cover a text that `is_short`.
constexpr std::array<std::size_t, 4> covering_words(std::size_t size) {
  const std::size_t step = size / 8 * 4;
  return {0, step, size - 4 - step, size - 4};
}

// GCC takes the branch for long texts to be reachable from short arrays.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Warray-bounds"
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wstringop-overread"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#endif

// Gives the end of the copy.
[[gnu::always_inline]] inline char* copy_bytes(char* to, std::string_view text) {
  const char* const from = text.data();
  const std::size_t size = text.size();
  if (size == 0) return to;
  if (__builtin_constant_p(size) != 0 || size > 32) {
    std::memcpy(to, from, size);
  } else if (size > 16) {
    std::memcpy(to, from, 16);
    std::memcpy(to + size - 16, from + size - 16, 16);
  } else if (size >= 4) {
    const auto [first, second, third, last] = covering_words(size);
    std::memcpy(to + first, from + first, 4);
    std::memcpy(to + second, from + second, 4);
    std::memcpy(to + third, from + third, 4);
    std::memcpy(to + last, from + last, 4);
  } else {
    to[0] = from[0];
    to[size / 2] = from[size / 2];
    to[size - 1] = from[size - 1];
  }
  return to + size;
}

#pragma GCC diagnostic pop

// As `==`, for two names that are both unknown at compile time.
[[gnu::always_inline]] constexpr bool is_same_name(std::string_view left, std::string_view right) {
  const std::size_t size = left.size();
  if (size != right.size()) return false;
  if (std::is_constant_evaluated() || size == 0 || size > 16) return left == right;
  if (size < 4) return ((left[0] ^ right[0]) | (left[size / 2] ^ right[size / 2]) | (left.back() ^ right.back())) == 0;
  const auto differs_at = [&](std::size_t offset) {
    return load_bytes<std::uint32_t>(left.data() + offset) ^ load_bytes<std::uint32_t>(right.data() + offset);
  };
  const auto [first, second, third, last] = covering_words(size);
  return (differs_at(first) | differs_at(second) | differs_at(third) | differs_at(last)) == 0;
}

// Three bytes and the length tell most names apart without a loop. Use its high bits. `name` is not empty.
constexpr std::uint32_t name_hash(std::string_view name) {
  const auto byte = [name](std::size_t index) { return std::uint32_t{static_cast<unsigned char>(name[index])}; };
  const std::uint32_t key = byte(0) | byte(name.size() / 2) << 8 | byte(name.size() - 1) << 16 |
                            static_cast<std::uint32_t>(name.size()) << 24;
  return key * 0x9E3779B1U;
}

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
