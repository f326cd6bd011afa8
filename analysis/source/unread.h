#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/base/span.h"

namespace vtc::source {

// A file, or a part of one, that was not read.
struct Unread {
  // From the mildest.
  enum class Kind : std::uint8_t {
    absent,       // There is nothing to read, as in a component without a template.
    unsupported,  // A template in a form that vtc does not read.
    faulty,
  };

  std::string_view cause;
  std::optional<Span> place;
  Kind kind = Kind::faulty;
};

}  // namespace vtc::source
