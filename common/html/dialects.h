#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/scan.h"
#include "common/base/text.h"

// Where the two versions read the same bytes differently. Vue 2 matches patterns and gives up on markup that fits
// none; Vue 3 follows the states of the HTML standard, so it always goes on.
namespace vtc::html {

struct Vue2Dialect {
  // Markup must match a pattern as a whole. What does not is text, or is dropped, and no fault is reported.
  static constexpr bool matches_patterns = true;
  static constexpr bool finds_interpolations = false;
  static constexpr bool drops_opening_line_feed = true;
  static constexpr bool swallows_extra_quotes = true;
  // `:[a + b]` is one name.
  static constexpr bool brackets_group_names = true;

  static constexpr bool starts_tag_name(char byte) { return is_letter(byte) || byte == '_'; }
  static std::size_t skip_space(std::string_view text, std::size_t from) { return skip_js_space(text, from); }

  // An XML name with at most one prefix.
  static std::size_t tag_name_end(std::string_view text, std::size_t from) {
    const std::size_t end = local_name_end(text, from);
    const bool is_prefix = end + 1 < text.size() && text[end] == ':' && starts_tag_name(text[end + 1]);
    return is_prefix ? local_name_end(text, end + 1) : end;
  }
  static std::size_t end_tag_name_end(std::string_view text, std::size_t from) { return tag_name_end(text, from); }

  static std::size_t attribute_name_end(std::string_view text, std::size_t from) { return find_stop<'/'>(text, from); }

  static std::size_t unquoted_value_end(std::string_view text, std::size_t from) { return find_stop<'`'>(text, from); }

  static bool names_raw_element(std::string_view name, std::string_view element) {
    return element != "title" && equals_ignoring_case(name, element);
  }

 private:
  // Finds a space of any script, a quote, one of `<=>`, or `other`.
  template <char other>
  static std::size_t find_stop(std::string_view text, std::size_t from) {
    using namespace byte_class;
    for (;; ++from) {
      from = Scanner<Range<'\t', '\r'>, Range<'<', '>'>, OneOf<' ', '"', '\'', other>, NonAscii>::find(text, from);
      if (from == text.size() || is_ascii(text[from]) || js_space_at(text, from) != 0) return from;
    }
  }

  // The characters of a custom element's name, without those beyond the Basic Multilingual Plane.
  static constexpr bool is_wide_name_character(char32_t point) {
    constexpr char32_t ranges[][2] = {{0xB7, 0xB7},     {0xC0, 0xD6},     {0xD8, 0xF6},     {0xF8, 0x37D},
                                      {0x37F, 0x1FFF},  {0x200C, 0x200D}, {0x203F, 0x2040}, {0x2070, 0x218F},
                                      {0x2C00, 0x2FEF}, {0x3001, 0xD7FF}, {0xF900, 0xFDCF}, {0xFDF0, 0xFFFD}};
    for (const auto& range : ranges) {
      if (point <= range[1]) return point >= range[0];
    }
    return false;
  }

  static std::size_t local_name_end(std::string_view text, std::size_t from) {
    using namespace byte_class;
    for (;;) {
      from = AnyBut<Letter, Range<'0', '9'>, OneOf<'_', '-', '.'>>::find(text, from);
      if (from == text.size() || is_ascii(text[from])) return from;
      const CodePoint point = code_point_at(text, from);
      if (!is_wide_name_character(point.value)) return from;
      from += point.size;
    }
  }
};

struct Vue3Dialect {
  static constexpr bool matches_patterns = false;
  static constexpr bool finds_interpolations = true;
  static constexpr bool drops_opening_line_feed = false;
  static constexpr bool swallows_extra_quotes = false;
  static constexpr bool brackets_group_names = false;

  static constexpr bool starts_tag_name(char byte) { return is_letter(byte); }

  static std::size_t skip_space(std::string_view text, std::size_t from) {
    if (from < text.size() && text[from] > ' ') return from;
    return AnyBut<byte_class::HtmlSpace>::find(text, from);
  }

  static std::size_t tag_name_end(std::string_view text, std::size_t from) {
    return Scanner<byte_class::HtmlSpace, byte_class::OneOf<'/', '>'>>::find(text, from);
  }
  static std::size_t end_tag_name_end(std::string_view text, std::size_t from) {
    return unquoted_value_end(text, from);
  }

  // It also stops at the bytes that a name may hold only with a fault.
  static std::size_t attribute_name_end(std::string_view text, std::size_t from) {
    using namespace byte_class;
    return Scanner<HtmlSpace, Range<'<', '>'>, OneOf<'/', '"', '\''>>::find(text, from);
  }

  static std::size_t unquoted_value_end(std::string_view text, std::size_t from) {
    return Scanner<byte_class::HtmlSpace, byte_class::OneOf<'>'>>::find(text, from);
  }

  // The first two letters must be small, so that <Title> can be a component.
  static bool names_raw_element(std::string_view name, std::string_view element) {
    return name.substr(0, 2) == element.substr(0, 2) && equals_ignoring_case(name, element);
  }
};

}  // namespace vtc::html
