#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/base/arena.h"

namespace vtc::explain {

// What one condition or list comes to, wherever the template has its code. Written out it is `CODE=VALUE`.
struct Premise {
  enum class Kind : std::uint8_t {
    fails,       // `false`
    holds,       // `true`
    holds_once,  // `once`: in one row of the list around it.
    length,      // A number.
  };

  std::string_view code;
  Kind kind = Kind::fails;
  std::uint32_t length = 0;

  // It keeps a view of `text`.
  static std::optional<Premise> parse(std::string_view text);
  std::string_view text(Arena& arena) const;
  std::string_view sentence(Arena& arena) const;
};

}  // namespace vtc::explain
