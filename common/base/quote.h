#pragma once

#include <string_view>

#include "common/base/buffer.h"
#include "common/base/scan.h"

namespace vtc {

using NeedsEscape = Scanner<byte_class::Control, byte_class::OneOf<'"', '\\'>>;

// Writes `text` as `JSON.stringify` does, but without the quotes.
void append_escaped(Buffer& out, std::string_view text);
void append_quoted_with_escapes(Buffer& out, std::string_view text);

// Writes `text` as `JSON.stringify` does.
inline void append_quoted(Buffer& out, std::string_view text) {
  if (NeedsEscape::occurs_in_value(text)) return append_quoted_with_escapes(out, text);
  out.append('"', text, '"');
}

std::string_view quoted(Arena& arena, std::string_view text);

}  // namespace vtc
