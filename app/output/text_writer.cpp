#include "app/output/text_writer.h"

#include <algorithm>

#include "common/base/scan.h"
#include "common/base/text.h"
#include "common/base/utf8.h"

namespace vtc::output {
namespace {

struct CodePointRange {
  char32_t first;
  char32_t last;
};

template <std::size_t count>
bool is_in(const CodePointRange (&ranges)[count], char32_t point) {
  return std::any_of(ranges, ranges + count, [=](auto range) { return point >= range.first && point <= range.last; });
}

// C0 and C1 controls, line separators, and the marks that reorder text.
constexpr CodePointRange control_ranges[] = {{0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}};
using ControlScanner = Scanner<byte_class::Control, byte_class::OneOf<'\x7F', '\xC2', '\xE2'>>;

// `wcwidth` follows the locale, and output must be the same bytes everywhere.
constexpr CodePointRange zero_width_ranges[] = {{0x300, 0x36F}, {0x200B, 0x200F}, {0xFE00, 0xFE0F}};
constexpr CodePointRange double_width_ranges[] = {{0x1100, 0x115F},   {0x2E80, 0xA4CF},  {0xAC00, 0xD7A3},
                                                  {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},  {0xFF00, 0xFF60},
                                                  {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD}};

constexpr std::size_t long_escape_width = 6;

char short_escape(char32_t point) {
  switch (point) {
    case '\n': return 'n';
    case '\r': return 'r';
    case '\t': return 't';
    default: return '\0';
  }
}

void append_control(Buffer& out, char32_t point) {
  if (const char letter = short_escape(point)) {
    out << '\\' << letter;
    return;
  }
  out << "\\u";
  for (const int shift : {12, 8, 4, 0}) out << "0123456789abcdef"[(point >> shift) & 0xF];
}

std::size_t code_point_width(char32_t point) {
  if (is_in(control_ranges, point)) return short_escape(point) != '\0' ? 2 : long_escape_width;
  if (is_in(zero_width_ranges, point)) return 0;
  return is_in(double_width_ranges, point) ? 2 : 1;
}

}  // namespace

TextWriter& TextWriter::operator<<(std::string_view text) {
  append_visibly(text, true);
  return *this;
}

TextWriter& TextWriter::inline_text(std::string_view text, Style style) {
  const Style outer = style_;
  if (style != Style::plain) this->style(style);
  append_visibly(text, false);
  return this->style(outer);
}

TextWriter& TextWriter::count(std::size_t number, std::string_view noun) {
  return *this << number << ' ' << noun << (number == 1 ? "" : "s");
}

TextWriter& TextWriter::repeat(char byte, std::size_t count) {
  out_.repeat(byte, count);
  return *this;
}

TextWriter& TextWriter::paragraph(std::string_view text, std::size_t indent, std::size_t width) {
  const std::size_t room = width - indent;
  while (!text.empty()) {
    std::size_t end = text.size() <= room ? text.size() : text.rfind(' ', room);
    if (end == std::string_view::npos) end = std::min(text.find(' '), text.size());
    repeat(' ', indent).inline_text(text.substr(0, end)) << '\n';
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return *this;
}

TextWriter& TextWriter::style(Style style) {
  constexpr std::string_view ansi_parameters[] = {"0", "0;1", "0;2", "0;31", "0;33", "0;32", "0;34", "0;35", "0;36"};
  if (coloured_ && style != style_) out_ << "\x1B[" << ansi_parameters[static_cast<std::size_t>(style)] << 'm';
  style_ = style;
  return *this;
}

void TextWriter::append_visibly(std::string_view text, bool keep_layout) {
  text = replace_invalid_utf8(*arena_, text);
  while (true) {
    const std::size_t plain = ControlScanner::find(text);
    out_ << text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) return;
    const CodePoint point = code_point_at(text, 0);
    const bool is_layout = point.value == '\n' || point.value == '\t' || text.starts_with("\r\n");
    if (is_in(control_ranges, point.value) && !(keep_layout && is_layout)) {
      append_control(out_, point.value);
    } else {
      out_ << text.substr(0, point.size);
    }
    text.remove_prefix(point.size);
  }
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for (std::size_t index = 0; index < text.size();) {
    const CodePoint point = code_point_at(text, index);
    width += code_point_width(point.value);
    index += point.size;
  }
  return width;
}

}  // namespace vtc::output
