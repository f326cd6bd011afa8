#pragma once

#include <string_view>

#include "common/base/arena.h"

// Each function returns its argument when there is nothing to decode.
namespace vtc::html {

// Text and interpolations, in both versions.
std::string_view decode_text(Arena& arena, std::string_view text);

// Like text, but `&copy=1` stays, so that query strings survive.
std::string_view decode_vue3_attribute(Arena& arena, std::string_view value);

// Only `&lt;`, `&gt;`, `&quot;`, `&amp;` and `&#39;`; with `decode_newlines` also `&#10;` and `&#9;`.
std::string_view decode_vue2_attribute(Arena& arena, std::string_view value, bool decode_newlines);

}  // namespace vtc::html
