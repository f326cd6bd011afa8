#include <algorithm>

#include "common/base/restore.h"
#include "common/base/text.h"
#include "common/pug/code_cursor.h"
#include "common/pug/diagnostics.h"
#include "common/pug/reader.h"

namespace vtc::pug {

void Reader::read_piped_lines(Node& parent, Placement placement) {
  while (true) {
    if (last_text_ == TextKind::piped) html_.append_at("\n", at_);
    read_line_text(parent);
    last_text_ = TextKind::piped;
    // After a colon, the tag also takes the piped lines that stand beside it.
    if (placement != Placement::same_line || in_interpolation_ || next_indent() != indent_) return;
    if (text_[next_line_indent_.end] != '|') return;
    at_ = next_line_indent_.end;
  }
}

void Reader::read_markup_line(Node& parent, Placement placement) {
  const Restore<std::size_t> level(depth_);
  if (!descend()) return;
  while (true) {
    if (last_text_ == TextKind::markup) html_.append_at("\n", at_);
    const bool ends_in_text = read_text(parent);
    last_text_ = ends_in_text ? TextKind::markup : TextKind::piped;
    if (ends_in_text) read_children(parent);
    if (placement != Placement::same_line || in_interpolation_ || next_indent() != indent_) return;
    if (text_[next_line_indent_.end] != '<') return;
    at_ = next_line_indent_.end;
  }
}

// The cursor is at a pipe or a space. One space is left out, unless it is all that there is.
void Reader::read_line_text(Node& parent) {
  if (peek() == '|') ++at_;
  if (peek() == ' ' && at_ + 1 < end_ && peek(1) != '\n') ++at_;
  read_text(parent);
}

// Reads to the end of the line or of the interpolation. False if the last thing read was `#{...}`.
bool Reader::read_text(Node& parent) {
  const Restore<std::uint32_t> line(end_, in_interpolation_ ? end_ : line_end(at_));
  const auto is_over = [this] { return at_ >= end_ || (in_interpolation_ && peek() == ']'); };
  while (true) {
    Node& text = open(parent, NodeKind::text, Placement::same_line);
    std::uint32_t run = at_;
    for (; !is_over() && !opens_interpolation(rest()); ++at_) {
      if (peek() != '\\' || !opens_interpolation(rest().substr(1))) continue;
      html_.append(Span{run, at_}.in(text_), {run, at_});
      html_.append(rest().substr(1, 1), {at_, at_ + 2});
      run = ++at_ + 1;
    }
    html_.append(Span{run, at_}.in(text_), {run, at_});
    close(text);
    if (text.span.empty()) parent.children.pop_back();
    if (is_over()) return true;

    if (peek(1) == '[') {
      read_interpolated_tag(parent);
      continue;
    }
    const std::uint32_t begin = at_++;
    skip_bracket();
    if (!page_.error) print_code(parent, {begin, at_}, {begin + 2, at_ - 1}, text_[begin] == '#');
    if (is_over()) return false;
  }
}

void Reader::read_interpolated_tag(Node& parent) {
  const std::uint32_t begin = at_;
  const Restore<bool> inside(in_interpolation_, true);
  const Restore<std::size_t> level(depth_);
  at_ += 2;
  last_text_ = TextKind::other;
  // A tag counts itself.
  if (!is_word(peek()) && !descend()) return;
  read_statement(parent, Placement::in_text);
  if (at_line_end()) return fail(unclosed_bracket, begin, "#[");
  if (peek() != ']') return fail_at_character();
  ++at_;
}

// `= code` or `!= code`.
void Reader::read_printed_code(Node& parent) {
  const std::uint32_t begin = at_;
  const bool is_escaped = peek() == '=';
  at_ += is_escaped ? 1 : 2;
  const std::uint32_t code = at_;
  if (in_interpolation_) {
    CodeCursor cursor(text_.substr(0, end_), at_, arena_);
    while (cursor.step()) {
    }
    at_ = static_cast<std::uint32_t>(cursor.offset());
  } else {
    at_ = line_end(at_);
  }
  print_code(parent, {begin, at_}, {code, at_}, is_escaped);
}

void Reader::print_code(Node& parent, Span construct, Span code, bool is_escaped) {
  const std::optional<js::Value> value = constant(code, construct, "text that JavaScript computes");
  Node& node = open(parent, value ? NodeKind::text : NodeKind::silent, Placement::same_line);
  node.span.begin = construct.begin;
  if (value && !value->is_nullish()) write_text(js::to_string(*value, arena_), construct, is_escaped);
  close(node);
}

// The cursor is at the end of the line above the block.
void Reader::read_text_block(Node& parent) {
  std::uint32_t indent = 0;
  const std::uint32_t end = deeper_lines_end(indent);
  if (end == at_) return;
  while (is_line_blank(at_ + 1)) at_ = line_end(at_ + 1);
  std::uint32_t last_written = at_;
  std::uint32_t html_end = html_.size();
  for (bool is_first = true; at_ < end && !page_.error; is_first = false) {
    if (!is_first) html_.append_at("\n", at_);
    const std::uint32_t line = line_end(at_ + 1);
    at_ = std::min(at_ + 1 + indent, line);
    while (at_ < line && is_utf8_continuation(text_[at_])) ++at_;
    if (at_ == line) continue;
    read_text(parent);
    last_written = at_;
    html_end = html_.size();
  }
  if (page_.error) return;
  // Empty lines at the end of the block count, except at the end of the text.
  if (end == end_) html_.truncate(html_end);
  if (Span{last_written, end}.in(text_).find_first_not_of(" \t\n") == std::string_view::npos) at_ = last_written;
}

// Passes the rest of the line and all lines under it.
void Reader::skip_statement() {
  at_ = line_end(at_);
  std::uint32_t ignored = 0;
  at_ = line_end(at_ + static_cast<std::uint32_t>(trim_end(Span{at_, deeper_lines_end(ignored)}.in(text_)).size()));
}

// The end of the lines below the cursor that are indented further than the block, with the blank ones after them.
// Without such lines, the cursor's place.
std::uint32_t Reader::deeper_lines_end(std::uint32_t& least_indent) {
  least_indent = UINT32_MAX;
  std::uint32_t feed = at_;
  for (; feed < end_; feed = line_end(feed + 1)) {
    const std::string_view line = Span{feed + 1, line_end(feed + 1)}.in(text_);
    if (trim_start(line).empty()) continue;
    if (indent_byte_ == '\0' && contains(" \t", line.front())) indent_byte_ = line.front();
    const auto indent = static_cast<std::uint32_t>(std::min(line.find_first_not_of(indent_byte_), line.size()));
    if (indent <= indent_ || indent_byte_ == '\0') break;
    least_indent = std::min(least_indent, indent);
  }
  return least_indent == UINT32_MAX ? at_ : feed;
}

}  // namespace vtc::pug
