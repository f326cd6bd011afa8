#include "common/pug/code_cursor.h"

#include <algorithm>

#include "common/base/text.h"

namespace vtc::pug {

bool is_punctuation(char byte) { return contains("!%&()*+,-./:;<=>?[]^{|}~", byte); }

bool CodeCursor::step() {
  do {
    if (at_end()) return false;
    if (!closers_.empty() && closers_.back() == '`') {
      step_in_template();
    } else {
      step_in_code();
    }
  } while (!is_broken_ && !closers_.empty());
  return !is_broken_;
}

void CodeCursor::step_in_code() {
  const char byte = text_[offset_];
  if (contains(")]}", byte)) {
    is_broken_ = closers_.empty() || closers_.back() != byte;
    if (is_broken_) return;
    closers_.pop_back();
  }
  ++offset_;
  switch (byte) {
    case '(': closers_.push_back(*arena_, ')'); break;
    case '[': closers_.push_back(*arena_, ']'); break;
    case '{': closers_.push_back(*arena_, '}'); break;
    case '`': closers_.push_back(*arena_, '`'); break;
    case '"':
    case '\'': skip_quoted(byte); break;
    case '/': return skip_after_slash();
    default: break;
  }
  if (!is_html_space(byte)) previous_ = byte;
}

void CodeCursor::step_in_template() {
  const char byte = text_[offset_++];
  if (byte == '`') {
    closers_.pop_back();
    previous_ = byte;
  } else if (byte == '\\' && !at_end()) {
    ++offset_;
  } else if (byte == '$' && !at_end() && text_[offset_] == '{') {
    step_in_code();
  }
}

void CodeCursor::skip_quoted(char quote) {
  while (!at_end() && text_[offset_] != quote) offset_ += text_[offset_] == '\\' ? 2 : 1;
  is_broken_ = at_end();
  offset_ = std::min(offset_ + 1, text_.size());
}

void CodeCursor::skip_after_slash() {
  const char next = at_end() ? '\0' : text_[offset_];
  if (next == '/' || next == '*') {
    has_met_line_comment_ = has_met_line_comment_ || next == '/';
    const std::string_view closer = next == '/' ? "\n" : "*/";
    const std::size_t end = text_.find(closer, offset_);
    is_broken_ = end == std::string_view::npos;
    offset_ = is_broken_ ? text_.size() : end + closer.size();
    return;
  }
  if (previous_ != ')' && is_punctuation(previous_)) skip_quoted('/');
  previous_ = '/';
}

}  // namespace vtc::pug
