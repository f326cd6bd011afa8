#pragma once

#include <cstdint>
#include <string_view>

// What each version knows about tag names. Letter case matters unless a comment says otherwise.
namespace vtc::html {

// With Vue 3's numbers.
enum class Namespace : std::uint8_t { html, svg, math_ml };

namespace vue2 {

bool is_html_tag(std::string_view tag);
// In any letter case. Vue 2 lists only the SVG elements that may have children.
bool is_svg_tag(std::string_view tag);
inline bool is_reserved_tag(std::string_view tag) { return is_html_tag(tag) || is_svg_tag(tag); }
bool is_void_tag(std::string_view tag);
// Closed by a sibling of the same name, as <li> is.
bool can_be_left_open(std::string_view tag);
// Closes an open <p>.
bool is_non_phrasing_tag(std::string_view tag);

}  // namespace vue2

namespace vue3 {

bool is_html_tag(std::string_view tag);
bool is_svg_tag(std::string_view tag);
bool is_math_ml_tag(std::string_view tag);
inline bool is_native_tag(std::string_view tag) { return is_html_tag(tag) || is_svg_tag(tag) || is_math_ml_tag(tag); }
bool is_void_tag(std::string_view tag);

}  // namespace vue3
}  // namespace vtc::html
