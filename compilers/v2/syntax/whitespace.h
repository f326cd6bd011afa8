#pragma once

#include <string_view>

#include "common/base/arena.h"

// Each function turns every run of whitespace into one space, and returns its argument if nothing changes.
namespace vtc::v2 {

std::string_view collapse_html_space(Arena& arena, std::string_view text);
// Also no-break and other Unicode spaces.
std::string_view collapse_js_space(Arena& arena, std::string_view text);

}  // namespace vtc::v2
