#pragma once

#include <string_view>

#include "common/js/value.h"

// The text that Vue 3's runtime makes of a value.
namespace vtc::v3 {

// In `{{ }}`.
std::string_view display_text(const js::Value& value, Arena& arena);
// In `:class`.
std::string_view class_text(const js::Value& value, Arena& arena);
// In `:style`.
std::string_view style_text(const js::Value& value, Arena& arena);

}  // namespace vtc::v3
