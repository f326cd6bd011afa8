#include "app/output/code_frame.h"

#include <algorithm>

#include "common/base/text.h"

namespace vtc::output {
namespace {

constexpr std::uint32_t frame_lines = 3;
constexpr std::uint32_t frame_line_bytes = 120;
constexpr std::uint32_t bytes_before_mark = 40;
constexpr std::string_view clip_sign = "...";

// The part of `line` to show, so that `focus` is in it.
Span visible_part(std::string_view text, Span line, std::uint32_t focus) {
  if (line.size() <= frame_line_bytes) return line;
  std::uint32_t begin = focus - std::min(focus - line.begin, bytes_before_mark);
  while (begin > line.begin && is_utf8_continuation(text[begin])) --begin;
  return span_of(clip_utf8(Span{begin, line.end}.in(text), frame_line_bytes), text);
}

// Tabs become spaces so that the underline stays aligned. Returns the columns written.
std::size_t write_source(TextWriter& out, std::string_view source) {
  constexpr std::size_t tab_width = 2;
  std::size_t width = 0;
  while (true) {
    const std::string_view run = source.substr(0, source.find('\t'));
    out.inline_text(run);
    width += display_width(run);
    if (run.size() == source.size()) return width;
    out.repeat(' ', tab_width);
    width += tab_width;
    source.remove_prefix(run.size() + 1);
  }
}

std::size_t digit_count(std::uint32_t number) { return number < 10 ? 1 : 1 + digit_count(number / 10); }

void write_marked_line(TextWriter& out, const LineIndex& lines, std::uint32_t number, Span span, std::size_t gutter,
                       Style style) {
  const std::string_view text = lines.text();
  const Span line = lines.line(number);
  const Span shown = visible_part(text, line, std::clamp(span.begin, line.begin, line.end));
  Span mark{std::clamp(span.begin, shown.begin, shown.end), std::clamp(span.end, shown.begin, shown.end)};
  const bool continues_span = span.begin < line.begin;
  while (continues_span && !mark.empty() && is_html_space(text[mark.begin])) ++mark.begin;

  (out.style(Style::dim).repeat(' ', gutter - digit_count(number)) << number << " | ").style(Style::plain);
  std::size_t indent = shown.begin > line.begin ? write_source(out, clip_sign) : 0;
  indent += write_source(out, Span{shown.begin, mark.begin}.in(text));
  const std::size_t width = write_source(out, mark.in(text));
  write_source(out, Span{mark.end, shown.end}.in(text));
  out << (shown.end < line.end ? clip_sign : "") << '\n';

  if (continues_span && mark.empty()) return;
  out.repeat(' ', gutter).inline_text(" | ", Style::dim).repeat(' ', indent);
  out.style(style).repeat('^', std::max<std::size_t>(width, 1)).style(Style::plain) << '\n';
}

// Vue's own positions can point past the end, backwards, or into a character.
Span whole_characters(std::string_view text, Span span) {
  const std::size_t begin = clip_utf8(text, span.begin).size();
  return make_span(begin, std::max(begin, clip_utf8(text, span.end).size()));
}

}  // namespace

void write_location(TextWriter& out, std::string_view path, Position position) {
  (out.style(Style::bold).inline_text(path) << ':' << position.line << ':' << position.column).style(Style::plain);
}

void write_code_frame(TextWriter& out, const LineIndex& lines, Span span, Style style) {
  span = whole_characters(lines.text(), span);
  const std::uint32_t first = lines.position(span.begin).line;
  const std::uint32_t last = std::min(lines.position(span.end).line, first + frame_lines - 1);
  const std::size_t gutter = digit_count(last) + 2;
  for (std::uint32_t number = first; number <= last; ++number) {
    write_marked_line(out, lines, number, span, gutter, style);
  }
}

}  // namespace vtc::output
