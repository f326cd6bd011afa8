#pragma once

#include <string_view>

#include "common/base/buffer.h"
#include "common/base/span.h"

// Between the inside of a string or template literal, as it is written, and its value.
namespace vtc::js {

struct StringPiece {
  std::string_view value;
  Span written;
};

// The escape, the CRLF or the plain run with which `rest` begins. It is a part of `source` inside a valid literal.
StringPiece first_string_piece(std::string_view source, Span rest, Arena& arena);

// Writes `value` as it must stand between two of `quote`, which may be a backtick.
void append_string_text(Buffer& out, std::string_view value, char quote);

}  // namespace vtc::js
