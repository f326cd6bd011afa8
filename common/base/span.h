#pragma once

#include <cstdint>
#include <string_view>

namespace vtc {

// Half-open byte offsets. Input over 16 MiB is refused, so 32 bits suffice.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  constexpr std::uint32_t size() const { return end - begin; }
  constexpr bool empty() const { return begin == end; }
  constexpr bool contains(Span inner) const { return begin <= inner.begin && inner.end <= end; }
  constexpr std::string_view in(std::string_view source) const { return {source.data() + begin, size()}; }
  friend constexpr bool operator==(Span, Span) = default;
};

constexpr Span make_span(std::size_t begin, std::size_t end) {
  return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)};
}

// `part` must be a view into `source`.
constexpr Span span_of(std::string_view part, std::string_view source) {
  const auto begin = static_cast<std::size_t>(part.data() - source.data());
  return make_span(begin, begin + part.size());
}

}  // namespace vtc
