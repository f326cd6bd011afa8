#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace vtc::project {

// What a Vue 2 build does with whitespace outside <pre>.
enum class WhitespaceMode : std::uint8_t {
  preserve,  // A blank between two tags becomes one space, and other text stays as it is.
  condense,  // The same, but a blank with a line break goes, and runs of whitespace in a text become one space.
  drop,      // `preserveWhitespace: false`: every blank goes, and other text stays as it is.
};

constexpr std::string_view name_of(WhitespaceMode mode) {
  return mode == WhitespaceMode::preserve ? "preserve" : mode == WhitespaceMode::condense ? "condense" : "drop";
}

constexpr std::optional<WhitespaceMode> whitespace_mode_named(std::string_view name) {
  for (const WhitespaceMode mode : {WhitespaceMode::preserve, WhitespaceMode::condense, WhitespaceMode::drop}) {
    if (name_of(mode) == name) return mode;
  }
  return std::nullopt;
}

}  // namespace vtc::project
