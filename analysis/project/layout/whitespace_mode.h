#pragma once

#include <cstdint>

namespace vtc::project {

// What a Vue 2 build does with whitespace outside <pre>.
enum class WhitespaceMode : std::uint8_t {
  preserve,  // A blank between two tags becomes one space, and other text stays as it is.
  condense,  // The same, but a blank with a line break goes, and runs of whitespace in a text become one space.
  drop,      // `preserveWhitespace: false`: every blank goes, and other text stays as it is.
};

}  // namespace vtc::project
