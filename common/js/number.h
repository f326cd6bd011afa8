#pragma once

#include <string_view>

#include "common/base/buffer.h"

namespace vtc::js {

// Writes `number` as `String(number)` does.
void append_number(Buffer& out, double number);
// As `Number(text)`.
double parse_number(std::string_view text, Arena& arena);
// The value of a valid numeric literal, which may have separators or be a legacy octal.
double number_literal_value(std::string_view literal, Arena& arena);

}  // namespace vtc::js
