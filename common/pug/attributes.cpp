#include <algorithm>

#include "common/base/limits.h"
#include "common/base/name_map.h"
#include "common/base/restore.h"
#include "common/base/text.h"
#include "common/js/parse.h"
#include "common/pug/code_cursor.h"
#include "common/pug/diagnostics.h"
#include "common/pug/reader.h"

namespace vtc::pug {
namespace {

constexpr std::string_view list_space = " \t\n";

// Whether a value that is whole ends before the space that leads to `next`.
bool may_open_attribute(std::string_view next) {
  return !is_punctuation(next.front()) || next.starts_with(':') || next.starts_with("...");
}

}  // namespace

void Reader::read_head(Node& tag) {
  tag.name = make_span(at_, at_ + tag_name_size(rest()));
  at_ = tag.name.end;
  while (true) {
    if (peek() == '(') {
      read_list(tag);
    } else if (peek() == '#' || (peek() == '.' && !is_line_blank(at_ + 1))) {
      read_shorthand(tag);
    } else if (constexpr std::string_view spread = "&attributes"; rest().starts_with("&attributes(")) {
      const std::uint32_t begin = at_;
      at_ += spread.size();
      skip_bracket();
      note_unread({begin, at_}, "`&attributes`");
    } else {
      break;
    }
  }
  tag.head = {tag.span.begin, at_};

  NameMap<bool> seen;
  for (const Attribute& attribute : tag.attributes) {
    if (attribute.name == "class") continue;
    if (std::exchange(seen.at(arena_, attribute.name), true)) {
      return fail(repeated_attribute, attribute.span.begin, attribute.name);
    }
    if (seen.size() > limits::attributes) return fail(limits::too_many_attributes, tag.span.begin);
  }
}

void Reader::read_shorthand(Node& tag) {
  const bool is_class = peek() == '.';
  const std::size_t size = (is_class ? class_name_size : id_size)(rest().substr(1));
  if (size == 0) return fail(bad_shorthand, at_);
  const Span span = make_span(at_, at_ + 1 + size);
  tag.attributes.push_back(arena_, {.name = is_class ? "class" : "id", .span = span, .value = {at_ + 1, span.end}});
  at_ = span.end;
}

void Reader::read_list(Node& tag) {
  const std::uint32_t begin = at_;
  skip_bracket();
  if (page_.error) return;
  const std::uint32_t end = at_;
  tag.list = {tag.list.empty() ? begin : tag.list.begin, end};
  {
    const Restore<std::uint32_t> inside(end_, end - 1);
    at_ = begin + 1;
    for (skip_any(list_space); at_ < end_; skip_any(list_space)) {
      const Attribute& attribute = tag.attributes.push_back(arena_, read_attribute());
      skip_any(list_space);
      if (peek() == ',') {
        ++at_;
        ++comma_lead_;
      } else if (at_ < end_ && !contains(Span{attribute.span.end, at_}.in(text_), '\n')) {
        --comma_lead_;
      }
    }
  }
  at_ = page_.error ? end_ : end;
}

Attribute Reader::read_attribute() {
  const std::uint32_t begin = at_;
  const std::string_view text = rest();
  const bool is_quoted = contains("'\"", text.front());
  const std::size_t stop =
      std::min(is_quoted ? text.find(text.front(), 1) : text.find_first_of(" \t\n!=,"), text.size());
  at_ = std::min(static_cast<std::uint32_t>(begin + stop + (is_quoted ? 1 : 0)), end_);
  Attribute attribute{text.substr(0, stop).substr(is_quoted ? 1 : 0), {begin, at_}, {begin, at_}, {at_, at_}};

  skip_any(list_space);
  attribute.is_escaped = peek() != '!';
  if (!attribute.is_escaped) ++at_;
  if (peek() == '=') {
    ++at_;
    skip_any(list_space);
    attribute.value = read_value();
    attribute.span.end = attribute.value.end;
    if (attribute.value.empty()) fail(invalid_code, at_, "the value is missing");
  } else if (!attribute.is_escaped || (at_ == attribute.span.end && at_ < end_ && peek() != ',')) {
    at_ -= attribute.is_escaped ? 0 : 1;
    fail_at_character();
  } else if (attribute.name.ends_with('\\')) {
    fail(stray_character, attribute.span.end - 1, "\\");
  }
  return attribute;
}

// A value is JavaScript, and ends at the first comma or space at which it is whole and does not seem to go on.
Span Reader::read_value() {
  const std::uint32_t begin = at_;
  single_quote_lead_ += peek() == '\'' ? 1 : peek() == '"' ? -1 : 0;
  CodeCursor cursor(text_.substr(0, end_), at_, arena_);
  int attempts = 0;
  for (bool follows_space = false; at_ < end_; at_ = static_cast<std::uint32_t>(cursor.offset())) {
    const bool is_space = contains(list_space, peek());
    if (is_space && !follows_space) {
      const std::size_t next = rest().find_first_not_of(list_space);
      if (next == std::string_view::npos) break;
      if (may_open_attribute(rest().substr(next)) && is_whole_value({begin, at_}, attempts)) break;
    }
    if (peek() == ',' && is_whole_value({begin, at_}, attempts)) break;
    follows_space = is_space;
    if (!cursor.step() || cursor.has_met_line_comment()) {
      fail(invalid_code, at_, cursor.has_met_line_comment() ? "a value cannot hold a `//` comment" : "it is cut short");
      break;
    }
  }
  return make_span(begin, begin + trim_end(Span{begin, at_}.in(text_)).size());
}

bool Reader::is_whole_value(Span code, int& attempts) {
  const std::string_view text = trim_end(code.in(text_));
  if (text.empty() || (is_punctuation(text.back()) && !contains(")]}/.", text.back()))) return false;
  if (is_plain_string(text)) return true;
  // Each attempt reads the value again. What is still not whole after these is reported as it stands.
  constexpr int most_attempts = 32;
  if (++attempts > most_attempts) return true;
  const Arena::Mark mark = arena_.mark();
  const bool is_whole = js::parse(text, js::Goal::expression, {}, arena_).root != nullptr;
  arena_.rewind(mark);
  return is_whole;
}

}  // namespace vtc::pug
