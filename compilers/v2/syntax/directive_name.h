#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/scan.h"
#include "compilers/v2/ast.h"

namespace vtc::v2 {

// An attribute's name is never empty.
constexpr bool is_directive(std::string_view name) {
  const char sign = name.front();
  return AnyOf<':', '@', '#'>::matches(sign) || (sign == 'v' && name.size() > 1 && name[1] == '-');
}

constexpr bool is_listener(std::string_view name) { return name.starts_with('@') || name.starts_with("v-on:"); }

struct Argument {
  std::string_view text;  // Without the brackets of a dynamic one.
  bool is_dynamic = false;
};

Argument parse_argument(std::string_view written);

struct DirectiveName {
  enum class Kind : std::uint8_t { binding, listener, other };

  Kind kind = Kind::other;
  std::string_view name;  // Only for `other`.
  Argument argument;
  Modifiers modifiers;
};

// `name` is one that `is_directive` accepts.
DirectiveName parse_directive_name(Arena& arena, std::string_view name);

}  // namespace vtc::v2
