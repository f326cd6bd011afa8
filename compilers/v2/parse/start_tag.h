#pragma once

#include <string_view>

#include "common/base/scan.h"
#include "common/html/entities.h"
#include "common/html/token.h"
#include "compilers/v2/ast.h"
#include "compilers/v2/options.h"

namespace vtc::v2 {

// Fills in what follows from the tag's name and from its place. `parent` may be null.
inline void name_element(Element& element, const html::Token& token, std::string_view source, html::TagFacts facts,
                         Element* parent) {
  element.span = element.start_tag = token.span;
  element.tag = token.content.in(source);
  element.parent = parent;

  element.named_tag = facts.name;
  const bool has_capital = Scanner<byte_class::Range<'A', 'Z'>>::occurs_in(element.tag);
  const bool is_svg = has_capital ? html::vue2::is_svg_tag(element.tag) : facts.is_vue2_svg;
  element.is_reserved_tag = facts.is_vue2_html || is_svg;
  if (parent != nullptr) {
    element.ns = parent->ns;
    element.is_in_pre = parent->is_in_pre;
  }
  if (element.ns == Element::Namespace::html && (is_svg || facts.name == html::NamedTag::math)) {
    element.ns = is_svg ? Element::Namespace::svg : Element::Namespace::math;
  }
}

// The two ways in which a start tag closes the innermost open element.
inline bool ends_paragraph(html::TagFacts facts, const Element& open) {
  return open.named_tag == html::NamedTag::p && facts.is_non_phrasing;
}
inline bool ends_namesake(std::string_view tag, html::TagFacts facts, const Element& open) {
  return facts.can_be_left_open && open.tag == tag;
}

inline std::string_view decoded_value(const html::Attribute& written, std::string_view source, const Element& element,
                                      const Options& options, Arena& arena) {
  const std::string_view value = written.value.in(source);
  if (!written.has_ampersand) return value;
  const bool is_link = element.tag == "a" && written.name.in(source) == "href";
  return html::decode_vue2_attribute(
      arena, value, is_link ? options.should_decode_newlines_for_href : options.should_decode_newlines);
}

}  // namespace vtc::v2
