#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "analysis/source/scripts.h"

namespace vtc::source {

// The habits that a file is written in, for edits to follow. What the file does not show is unset.
struct Layout {
  std::optional<std::string_view> indent;  // One level.
  std::optional<char> quote;               // Of a script's strings.
  std::optional<bool> has_semicolons;
  std::optional<bool> has_trailing_commas;  // After the last item of an object or array over several lines.
  std::optional<bool> pads_braces;          // `{ a }`, not `{a}`.
  std::optional<bool> spaces_parameters;    // `save () {`, not `save() {`.
  bool is_commonjs = false;                 // It assigns to `exports` or only requires, so it can take no `import`.
};

// `markup` is where the file's template lies.
Layout read_layout(std::string_view text, const Scripts& scripts, Span markup);

// The spaces and tabs that start the line of `offset`. It looks back no further than a line of real code is long.
std::string_view indent_at(std::string_view text, std::uint32_t offset);
// Whether only spaces and tabs precede `offset` on its line.
bool starts_line(std::string_view text, std::uint32_t offset);

}  // namespace vtc::source
