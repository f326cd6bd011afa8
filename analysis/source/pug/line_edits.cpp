#include "analysis/source/pug/line_edits.h"

#include <algorithm>

#include "common/base/text.h"

namespace vtc::source {
namespace {

using PugLines = List<std::string_view>;

// Each with its line feed.
PugLines split_pug_lines(std::string_view text, Arena& arena) {
  PugLines lines;
  while (!text.empty()) {
    text.remove_prefix(lines.push_back(arena, text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1)).size());
  }
  return lines;
}

std::size_t depth_of_line(std::string_view line) { return line.find_first_not_of(" \t"); }
bool is_piped_line(std::string_view line) { return trim_start(line).starts_with('|'); }

Edit edit_within_line(std::string_view pug, std::string_view before, std::string_view after) {
  const auto is_border = [](char byte) { return contains(" \t\n()", byte); };
  auto head = static_cast<std::size_t>(std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first -
                                       before.begin());
  while (head > 0 && !is_border(before[head - 1])) --head;
  auto tail = static_cast<std::size_t>(
      std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
      before.rbegin());
  while (tail > 0 && !is_border(before[before.size() - tail])) --tail;
  return {.span = span_of(before.substr(head, before.size() - head - tail), pug),
          .text = after.substr(head, after.size() - head - tail)};
}

}  // namespace

List<Edit> pug_line_edits(std::string_view pug, Span span, std::string_view replacement, Arena& arena) {
  const std::size_t begin = pug.substr(0, span.begin).rfind('\n') + 1;
  const std::size_t end = std::min(pug.find('\n', span.end), pug.size() - 1) + 1;
  const std::string_view old_text = pug.substr(begin, end - begin);
  const std::string_view new_text =
      arena.concat({make_span(begin, span.begin).in(pug), replacement, make_span(span.end, end).in(pug)});
  const PugLines before = split_pug_lines(old_text, arena);
  const PugLines after = split_pug_lines(new_text, arena);

  List<Edit> edits;
  const auto is_as_deep = [](std::string_view left, std::string_view right) {
    return depth_of_line(left) == depth_of_line(right);
  };
  if (std::equal(before.begin(), before.end(), after.begin(), after.end(), is_as_deep)) {
    for (std::size_t index = 0; index < before.size(); ++index) {
      if (before[index] != after[index]) edits.push_back(arena, edit_within_line(pug, before[index], after[index]));
    }
    return edits;
  }

  const std::size_t shorter = std::min(before.size(), after.size());
  std::size_t head = 0;
  std::size_t tail = 0;
  while (head < shorter && before[head] == after[head]) ++head;
  while (head + tail < shorter && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) ++tail;
  // A new child belongs to the line above it, and piped text joins the piped text beside it.
  const bool leans_back =
      head == shorter || depth_of_line(after[head]) > depth_of_line(before[head]) || is_piped_line(after[head]);
  if (head > 0 && leans_back) --head;
  if (tail > 0 && tail < after.size() && is_piped_line(after[after.size() - 1 - tail])) --tail;

  const auto middle = [head, tail](const PugLines& lines, std::string_view text) {
    const auto start_of = [&](std::size_t line) {
      return line < lines.size() ? span_of(lines[line], text).begin : text.size();
    };
    return make_span(start_of(head), start_of(lines.size() - tail)).in(text);
  };
  return {arena, {{.span = span_of(middle(before, old_text), pug), .text = middle(after, new_text)}}};
}

}  // namespace vtc::source
