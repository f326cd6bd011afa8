#include "migration/audit/suppressions.h"

#include <algorithm>

#include "common/base/text.h"
#include "common/pug/code_cursor.h"

namespace vtc::audit {
namespace {

constexpr std::string_view comment_marker = "vtc-";

// What ends the comment that opens just before `offset`; empty if none does.
std::string_view comment_closer(std::string_view source, std::size_t offset) {
  const std::string_view before = trim_end(source.substr(0, offset));
  if (before.ends_with("<!--")) return "-->";
  if (before.ends_with("/*")) return "*/";
  return before.ends_with("//") || before.ends_with("//-") ? "\n" : "";
}

// Takes the next word off `text`.
std::string_view take_word(std::string_view& text) {
  constexpr std::string_view separators = " \t\r\n,";
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(word.size());
  return word;
}

std::size_t end_of_start_tag(std::string_view source, std::size_t at) {
  for (; at < source.size() && source[at] != '>'; ++at) {
    if (source[at] == '"' || source[at] == '\'') at = std::min(source.find(source[at], at + 1), source.size() - 1);
  }
  return at;
}

// That of its attribute list, if the line opens one.
std::uint32_t end_of_pug_head(std::string_view source, Span line, Arena& arena) {
  const std::string_view head = trim_start(line.in(source));
  const std::size_t stop = head.find_first_of(" (");
  if (stop == std::string_view::npos || head[stop] != '(') return line.end;
  pug::CodeCursor cursor(source, span_of(head, source).begin + stop, arena);
  cursor.step();
  return static_cast<std::uint32_t>(cursor.offset());
}

}  // namespace

Suppressions::Suppressions(const LineIndex& lines, Arena& arena) : lines_(&lines), arena_(&arena) {
  const std::string_view source = lines.text();
  for (std::size_t at = find_in_file(source, comment_marker); at != std::string_view::npos;) {
    std::size_t end = at + 1;
    if (const std::string_view closer = comment_closer(source, at); !closer.empty()) {
      end = std::min(source.find(closer, at), source.size());
      std::string_view words = source.substr(at, end - at);
      words = words.substr(0, words.find(" --"));  // A reason may follow.
      const std::string_view verb = take_word(words).substr(comment_marker.size());
      std::string_view rule_id = take_word(words);
      do {
        apply(verb, make_span(at, end), rule_id);
        rule_id = take_word(words);
      } while (!rule_id.empty());
    }
    at = find_in_file(source, comment_marker, end);
  }
}

void Suppressions::apply(std::string_view verb, Span comment, std::string_view rule_id) {
  const auto close = [&](Ranges& ranges) {
    if (std::exchange(ranges.is_open, false)) ranges.spans.back().end = comment.begin;
  };
  Ranges& ranges = by_rule_.at(*arena_, rule_id);
  if (verb == "disable-line") {
    ranges.add(lines_->line(lines_->position(comment.begin).line), *arena_);
  } else if (verb == "disable-next-line") {
    ranges.add(next_line(comment.end, trim_end(lines_->text().substr(0, comment.begin)).ends_with("//-")), *arena_);
  } else if (verb == "disable") {
    ranges.add(make_span(comment.begin, lines_->text().size()), *arena_);
    ranges.is_open = true;
    open_rules_.push_back(*arena_, rule_id);
  } else if (verb == "enable" && !rule_id.empty()) {
    close(ranges);
  } else if (verb == "enable") {
    for (const std::string_view open : open_rules_) close(*by_rule_.find(open));
    open_rules_.clear();
  }
}

// No comment can go inside a tag, so a start tag that begins the line counts whole.
Span Suppressions::next_line(std::uint32_t offset, bool is_in_pug) {
  const std::uint32_t number = lines_->position(offset).line + 1;
  if (number > lines_->line_count()) return {offset, offset};
  Span line = lines_->line(number);
  if (line.begin < last_next_line_.end) return last_next_line_;
  if (trim_start(line.in(lines_->text())).starts_with('<')) {
    line.end = std::max(line.end, static_cast<std::uint32_t>(end_of_start_tag(lines_->text(), line.begin)));
  }
  if (is_in_pug) line.end = std::max(line.end, end_of_pug_head(lines_->text(), line, *arena_));
  return last_next_line_ = line;
}

bool Suppressions::hides(std::string_view rule_id, std::uint32_t offset) const {
  const auto covers = [&](std::string_view name) {
    const Ranges* const ranges = by_rule_.find(name);
    return ranges != nullptr && ranges->covers(offset);
  };
  return covers(rule_id) || covers("");
}

void Suppressions::Ranges::add(Span span, Arena& arena) {
  for (; !spans.empty() && span.begin <= spans.back().end; spans.pop_back()) {
    span = {std::min(span.begin, spans.back().begin), std::max(span.end, spans.back().end)};
  }
  spans.push_back(arena, span);
}

bool Suppressions::Ranges::covers(std::uint32_t offset) const {
  const Span* const found =
      std::partition_point(spans.begin(), spans.end(), [&](Span span) { return span.end < offset; });
  return found != spans.end() && found->begin <= offset;
}

}  // namespace vtc::audit
