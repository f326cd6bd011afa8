#pragma once

#include <cstdint>
#include <string_view>

// What each version knows about tag names. Letter case matters unless a comment says otherwise.
namespace vtc::html {

// With Vue 3's numbers.
enum class Namespace : std::uint8_t { html, svg, math_ml };

// The tags that a compiler treats by name.
enum class NamedTag : std::uint8_t {
  other,
  p,
  pre,
  textarea,
  script,
  style,
  slot,
  template_,
  svg,
  math,
  foreign_object
};

// What a parser asks about every tag, from one look-up. The functions below say what each means.
struct TagFacts {
  NamedTag name = NamedTag::other;
  bool is_vue2_html = false;
  bool is_vue2_svg = false;  // Only if it is written in small letters.
  bool is_vue2_void = false;
  bool can_be_left_open = false;
  bool is_non_phrasing = false;
  bool is_vue3_native = false;
  bool is_vue3_void = false;
};

TagFacts facts_of_tag(std::string_view tag);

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
inline bool is_native_tag(std::string_view tag) { return facts_of_tag(tag).is_vue3_native; }
bool is_void_tag(std::string_view tag);

}  // namespace vue3
}  // namespace vtc::html
