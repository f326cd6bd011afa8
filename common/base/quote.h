#pragma once

#include <string_view>

#include "common/base/buffer.h"

namespace vtc {

// Writes `text` as `JSON.stringify` does, with the quotes.
void append_quoted(Buffer& out, std::string_view text);
// The same without the quotes.
void append_escaped(Buffer& out, std::string_view text);
std::string_view quoted(Arena& arena, std::string_view text);

}  // namespace vtc
