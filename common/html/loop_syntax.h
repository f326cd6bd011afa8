#pragma once

#include <optional>
#include <string_view>

namespace vtc::html {

// The parts of `(value, key, index) in source`, which both versions find alike. Each is a view, not yet trimmed.
struct LoopSyntax {
  std::string_view left;       // All before `in` or `of` and the space around it.
  std::string_view variables;  // The same without its parentheses.
  std::string_view value;
  std::optional<std::string_view> key;
  std::optional<std::string_view> index;
  std::string_view source;
};

// Fails if there is no `in` or `of` with a space on each side.
std::optional<LoopSyntax> split_loop(std::string_view v_for);

}  // namespace vtc::html
