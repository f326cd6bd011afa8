#include "analysis/source/edit.h"

#include <algorithm>

namespace vtc::source {
namespace {

bool ends_lines_with_crlf(std::string_view text) { return text.substr(0, text.find('\n')).ends_with('\r'); }

void append_with_crlf(std::string& out, std::string_view text) {
  for (const char byte : text) {
    if (byte == '\n' && !out.ends_with('\r')) out += '\r';
    out += byte;
  }
}

}  // namespace

void sort_edits(std::span<Edit> edits) {
  std::stable_sort(edits.begin(), edits.end(), [](const Edit& left, const Edit& right) {
    return std::pair(left.span.begin, left.span.end) < std::pair(right.span.begin, right.span.end);
  });
}

bool any_overlap(std::span<const Edit> edits) {
  const auto overlap = [](const Edit& left, const Edit& right) { return left.span.end > right.span.begin; };
  return std::adjacent_find(edits.begin(), edits.end(), overlap) != edits.end();
}

EditedText::EditedText(std::string_view text, std::span<const Edit> edits) {
  const bool uses_crlf = ends_lines_with_crlf(text);
  std::uint32_t copied = 0;
  for (const Edit& edit : edits) {
    text_ += Span{copied, edit.span.begin}.in(text);
    const std::size_t begin = text_.size();
    if (uses_crlf) {
      append_with_crlf(text_, edit.text);
    } else {
      text_ += edit.text;
    }
    moves_.push_back({edit.span, make_span(begin, text_.size())});
    copied = edit.span.end;
  }
  text_ += text.substr(copied);
}

std::uint32_t EditedText::old_offset(std::uint32_t new_offset) const {
  const auto next = std::partition_point(moves_.begin(), moves_.end(),
                                         [=](const Move& move) { return move.after.begin <= new_offset; });
  if (next == moves_.begin()) return new_offset;
  const Move& move = *std::prev(next);
  return new_offset < move.after.end ? move.before.begin : move.before.end + (new_offset - move.after.end);
}

std::uint32_t EditedText::anchor(std::uint32_t old_offset) const {
  const auto move = std::partition_point(moves_.begin(), moves_.end(),
                                         [=](const Move& earlier) { return earlier.before.end <= old_offset; });
  return move != moves_.end() ? std::min(move->before.begin, old_offset) : old_offset;
}

}  // namespace vtc::source
