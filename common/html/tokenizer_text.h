#pragma once

#include <algorithm>

#include "common/base/scan.h"
#include "common/base/text.h"
#include "common/html/tokenizer.h"

// The part of the tokenizer that reads text, raw text and interpolations.
namespace vtc::html {

// How many bytes of `sought` are at `index`, in whole characters. Vue 3 goes on from the first that is not, and never
// steps back.
inline std::size_t matching_length(std::string_view text, std::size_t index, std::string_view sought) {
  std::size_t length = 0;
  while (length < sought.size() && index + length < text.size() && text[index + length] == sought[length]) ++length;
  while (length > 0 && length < sought.size() && is_utf8_continuation(sought[length])) --length;
  return length;
}

// The same for the end tag of raw text, whose `<` is at `index`. Letter case is folded by setting one bit.
inline std::size_t matching_end_tag_length(std::string_view text, std::size_t index, std::string_view sought) {
  std::size_t length = 1;
  while (length < sought.size() && index + length < text.size() &&
         (is_ascii(sought[length]) ? text[index + length] | 0x20 : text[index + length]) == sought[length]) {
    ++length;
  }
  return length;
}

// The next `<`, `&` or possible start of an interpolation.
template <class Dialect>
std::size_t Tokenizer<Dialect>::next_text_stop(std::size_t from) const {
  if (!Dialect::finds_interpolations || context_.in_v_pre || delimiters_.open.empty()) {
    return AnyOf<'<', '&'>::find(source_, from);
  }
  const char opener = delimiters_.open.front();
  if (opener == '{') return AnyOf<'<', '&', '{'>::find(source_, from);
  while (from < source_.size() && source_[from] != opener && !AnyOf<'<', '&'>::matches(source_[from])) ++from;
  return from;
}

template <class Dialect>
std::size_t Tokenizer<Dialect>::find_text_end(std::size_t from) {
  std::size_t last_angle = source_.size();
  for (std::size_t at = next_text_stop(from); at < source_.size(); at = next_text_stop(at)) {
    if (source_[at] == '<') {
      if (starts_markup(at)) return at;
      last_angle = at++;
    } else if (source_[at] == '&') {
      token_.has_ampersand = true;
      ++at;
    } else {
      const std::size_t length = matching_length(source_, at, delimiters_.open);
      if (length == delimiters_.open.size()) return at;
      at += std::max<std::size_t>(length, 1);
      // Raw text that is still due starts at a delimiter, even at a partial one.
      if (length > 0 && in_raw_text()) {
        mode_ = Mode::raw_text;
        return at;
      }
    }
  }
  // With no markup left, Vue 2 still stops at the last `<`.
  return Dialect::matches_patterns ? last_angle : source_.size();
}

template <class Dialect>
void Tokenizer<Dialect>::emit_trailing_text(std::size_t content_begin) {
  emit(TokenKind::trailing_text, source_.size(), make_span(content_begin, source_.size()));
  if constexpr (Dialect::matches_patterns) token_.has_ampersand = contains(token_.span.in(source_), '&');
}

template <class Dialect>
void Tokenizer<Dialect>::scan_text() {
  if constexpr (Dialect::matches_patterns) {
    if (source_[position_] == '<' && scan_doctype()) return;
  }
  const std::size_t end = find_text_end(position_);
  if (end != position_) return emit_text(TokenKind::text, end);
  if constexpr (Dialect::finds_interpolations) {
    scan_interpolation();
  } else {
    emit_trailing_text(position_);
  }
}

template <class Dialect>
void Tokenizer<Dialect>::scan_interpolation() {
  const std::string_view closer = delimiters_.close;
  const std::size_t begin = position_ + delimiters_.open.size();
  for (std::size_t at = begin; !closer.empty() && (at = source_.find(closer.front(), at)) != unknown;) {
    const std::size_t length = matching_length(source_, at, closer);
    if (length == closer.size()) {
      if (in_raw_text()) mode_ = Mode::raw_text;
      return emit(TokenKind::interpolation, at + length, make_span(begin, at));
    }
    at += std::max<std::size_t>(length, 1);
  }
  fault(FaultKind::end_in_interpolation, position_);
  emit_trailing_text(position_);
}

// Enters `Mode::raw_end_tag` if the text stops at its end tag.
template <class Dialect>
std::size_t Tokenizer<Dialect>::find_raw_text_end(std::size_t from) {
  for (std::size_t at = from;;) {
    at = raw_text_is_escapable_ ? next_text_stop(at) : AnyOf<'<'>::find(source_, at);
    if (at == source_.size()) return at;
    if (source_[at] == '&') {
      token_.has_ampersand = true;
      ++at;
    } else if (source_[at] != '<') {
      const std::size_t length = matching_length(source_, at, delimiters_.open);
      if (length == delimiters_.open.size()) return at;
      at += std::max<std::size_t>(length, 1);
    } else {
      const std::size_t after = at + matching_end_tag_length(source_, at, raw_end_);
      const bool is_whole = after - at == raw_end_.size();
      const char next = byte_at(after);
      if (is_whole &&
          (Dialect::matches_patterns ? has_closing_angle_from(after) : next == '>' || is_html_space(next))) {
        mode_ = Mode::raw_end_tag;
        return at;
      }
      // In Vue 3 the byte that breaks the match has no meaning. Ending the token there keeps a `&` undecoded.
      const bool loses_next = !Dialect::matches_patterns && !is_whole && next != '<' && after < source_.size();
      at = after + (loses_next ? 1 : 0);
      if (raw_text_is_escapable_ && loses_next && next == '&') return at;
    }
  }
}

template <class Dialect>
void Tokenizer<Dialect>::scan_raw_text() {
  const std::size_t end = find_raw_text_end(position_);
  if constexpr (Dialect::matches_patterns) {
    if (mode_ != Mode::raw_end_tag) {
      mode_ = Mode::trailing_text;
      leaves_raw_text_ = true;
      return emit(TokenKind::end_tag, position_, raw_element_name_);
    }
    if (raw_text_is_escapable_ && source_[position_] == '\n') ++position_;
  } else if (end == position_) {
    return mode_ == Mode::raw_end_tag ? scan_raw_end_tag() : scan_interpolation();
  }
  emit_text(TokenKind::raw_text, end);
}

template <class Dialect>
void Tokenizer<Dialect>::scan_raw_end_tag() {
  mode_ = Mode::markup;
  leaves_raw_text_ = true;
  finish_end_tag(make_span(position_ + 2, position_ + raw_end_.size()));
}

}  // namespace vtc::html
