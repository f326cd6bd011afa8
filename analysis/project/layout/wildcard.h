#pragma once

#include <optional>
#include <string>
#include <string_view>

// Patterns with at most one `*`, as in TypeScript's `paths` and in a package's `exports`.
namespace vtc::project {

// What the `*` stands for; empty for a pattern without one. None if the text does not match.
inline std::optional<std::string_view> match_wildcard(std::string_view pattern, std::string_view text) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == text ? std::optional(std::string_view()) : std::nullopt;
  const bool matches = text.size() + 1 >= pattern.size() && text.starts_with(pattern.substr(0, star)) &&
                       text.ends_with(pattern.substr(star + 1));
  return matches ? std::optional(text.substr(star, text.size() + 1 - pattern.size())) : std::nullopt;
}

inline std::string fill_wildcard(std::string_view pattern, std::string_view match) {
  std::string filled;
  for (const char byte : pattern) filled += byte == '*' ? match : std::string_view(&byte, 1);
  return filled;
}

// A pattern without a `*` comes first, then the one with most before its `*`.
inline bool is_more_specific(std::string_view pattern, std::string_view other) {
  return pattern.find('*') > other.find('*');
}

}  // namespace vtc::project
