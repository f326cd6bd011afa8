#pragma once

#include <algorithm>

#include "common/base/text.h"
#include "common/html/tokenizer.h"

// The part of the tokenizer that decides what a `<` starts, and reads the markup that is not a tag.
namespace vtc::html {

template <class Dialect>
bool Tokenizer<Dialect>::starts_markup(std::size_t angle) const {
  const char next = byte_at(angle + 1);
  if (Dialect::starts_tag_name(next)) return true;
  if constexpr (Dialect::matches_patterns) {
    if (next == '/') return Dialect::starts_tag_name(byte_at(angle + 2)) && has_closing_angle_from(angle);
    return looking_at(angle, "<!--") || looking_at(angle, "<![");
  } else {
    return next == '/' || next == '!' || next == '?' || angle + 1 == source_.size();
  }
}

template <class Dialect>
void Tokenizer<Dialect>::scan_markup() {
  const char next = byte_at(position_ + 1);
  if (Dialect::starts_tag_name(next)) return scan_start_tag();
  if (next == '/') return scan_end_tag();
  if (looking_at(position_, "<!--")) return scan_section(TokenKind::comment, "<!--", "-->");
  if constexpr (Dialect::matches_patterns) {
    scan_section(TokenKind::declaration, "<![", "]>");
  } else if (looking_at(position_, "<![CDATA[")) {
    scan_section(TokenKind::cdata, "<![CDATA[", "]]>");
  } else if (next == '!') {
    scan_declaration();
  } else if (next == '?') {
    scan_up_to_angle(TokenKind::processing_instruction, position_ + 2, position_ + 2);
  } else {
    fault(FaultKind::end_before_tag_name, source_.size());
    emit_trailing_text(position_);
  }
}

template <class Dialect>
void Tokenizer<Dialect>::scan_section(TokenKind kind, std::string_view opener, std::string_view closer) {
  const std::size_t begin = position_ + opener.size();
  // The closer may overlap the opener, as in `<!-->`. Vue 2 then takes the overlap for the content.
  const std::size_t end = source_.find(closer, position_ + 2);
  if constexpr (Dialect::matches_patterns) {
    if (end == unknown) return emit_trailing_text(position_);
    emit(kind, end + closer.size(), make_span(std::min(begin, end), std::max(begin, end)));
  } else {
    // Vue 3 has one slot for what it waits for, so raw text that is still due now waits for this closer.
    if (in_raw_text()) {
      raw_end_ = closer;
      raw_text_is_escapable_ = false;
    }
    if (end != unknown) return emit(kind, end + closer.size(), make_span(begin, std::max(begin, end)));
    fault(kind == TokenKind::cdata ? FaultKind::end_in_cdata : FaultKind::end_in_comment, source_.size());
    emit(begin == source_.size() ? TokenKind::declaration : kind, source_.size(), make_span(begin, source_.size()));
  }
}

// The byte after `<!` or `<!-` is passed over unread, even if it is `>`.
template <class Dialect>
void Tokenizer<Dialect>::scan_declaration() {
  const std::size_t begin = position_ + 2;
  scan_up_to_angle(TokenKind::declaration, begin, begin + (byte_at(begin) == '-' ? 2 : 1));
}

// Vue 2 sees a doctype only where a token starts. After a broken tag it is text, unless it is the last markup.
template <class Dialect>
bool Tokenizer<Dialect>::scan_doctype() {
  constexpr std::string_view opener = "<!doctype ";
  if (!equals_ignoring_case(source_.substr(position_, opener.size()), opener)) return false;
  const std::size_t rest = position_ + opener.size();
  if (byte_at(rest) == '>' || !has_closing_angle_from(rest)) return false;
  if (follows_broken_tag_ && source_.find('<', rest) != unknown) return false;
  scan_up_to_angle(TokenKind::declaration, position_ + 2, rest);
  return true;
}

template <class Dialect>
void Tokenizer<Dialect>::scan_up_to_angle(TokenKind kind, std::size_t content_begin, std::size_t search_from) {
  const std::size_t angle = source_.find('>', search_from);
  if (angle == unknown) return emit_trailing_text(content_begin);
  emit(kind, angle + 1, make_span(content_begin, angle));
}

}  // namespace vtc::html
