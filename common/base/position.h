#pragma once

#include <cstdint>

namespace vtc {

// A place in a file, in UTF-16 units as in Vue and in editors.
struct Position {
  std::uint32_t line = 1;
  std::uint32_t column = 1;
  std::uint32_t offset = 0;

  friend constexpr bool operator==(Position, Position) = default;
};

}  // namespace vtc
