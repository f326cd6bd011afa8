#pragma once

#include <optional>
#include <string_view>

#include "common/base/buffer.h"
#include "compilers/v2/ast.h"
#include "compilers/v2/options.h"

namespace vtc::v2 {

bool has_interpolation(std::string_view text, const std::optional<Delimiters>& delimiters);

// Empty if the text has no interpolation.
List<TextPart> split_interpolations(Arena& arena, std::string_view text, const std::optional<Delimiters>& delimiters);

// Writes the parts as one expression: `"Hello "+_s(name)`.
void append_text_expression(Buffer& out, const List<TextPart>& parts);

}  // namespace vtc::v2
