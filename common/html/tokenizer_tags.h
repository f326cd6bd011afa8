#pragma once

#include "common/base/text.h"
#include "common/html/tokenizer.h"

// The part of the tokenizer that reads start tags and end tags.
namespace vtc::html {

struct RawElement {
  std::string_view end_tag;
  bool is_escapable;  // Its text has character references and interpolations.

  constexpr std::string_view name() const { return end_tag.substr(2); }
};

inline constexpr RawElement raw_elements[] = {
    {"</script", false}, {"</style", false}, {"</title", true}, {"</textarea", true}};

template <class Dialect>
void Tokenizer<Dialect>::scan_start_tag() {
  const Span name = make_span(position_ + 1, Dialect::tag_name_end(source_, position_ + 1));
  if constexpr (!Dialect::matches_patterns) {
    if (name.end == source_.size() && scan_unfinished_name(name)) return;
    choose_raw_text(name.in(source_));
  }
  scan_rest_of_start_tag(name, name.end);
}

template <class Dialect>
void Tokenizer<Dialect>::scan_rest_of_start_tag(Span name, std::size_t from) {
  std::size_t end = from;
  if (scan_attributes(end)) return finish_start_tag(name, end);
  if (!diagnostics_->refusal()) return scan_broken_tag(name, end);
  position_ = source_.size();
  emit_text(TokenKind::end, position_);
}

template <class Dialect>
void Tokenizer<Dialect>::finish_start_tag(Span name, std::size_t end) {
  emit(TokenKind::start_tag, end, name);
  raw_element_name_ = name;
  const std::string_view tag = name.in(source_);
  if constexpr (Dialect::matches_patterns) choose_raw_text(tag);
  if (token_.self_closing) raw_end_ = {};
  // After a tag that `</` cuts short, the raw text stays due until the next start tag or interpolation.
  if (in_raw_text() && source_[end - 1] == '>') mode_ = Mode::raw_text;
  if (Dialect::drops_opening_line_feed && byte_at(end) == '\n' &&
      (equals_ignoring_case(tag, "pre") || equals_ignoring_case(tag, "textarea"))) {
    ++position_;
  }
}

template <class Dialect>
void Tokenizer<Dialect>::scan_broken_tag(Span name, std::size_t end) {
  if constexpr (Dialect::matches_patterns) {
    emit(TokenKind::broken_tag, end, name);
  } else {
    fault(FaultKind::end_in_tag, source_.size());
    emit(TokenKind::broken_tag, source_.size(), name);
  }
}

// A name that the input ends in is text, with no fault, while it could still turn out to open raw text.
template <class Dialect>
bool Tokenizer<Dialect>::scan_unfinished_name(Span name) {
  const std::string_view written = name.in(source_);
  bool is_text = context_.at_file_root;
  for (const RawElement& element : raw_elements) {
    if (is_text || context_.in_foreign) break;
    is_text = Dialect::names_raw_element(written, element.name().substr(0, written.size()));
    if (is_text && written.size() > 1) raw_end_ = element.end_tag;
  }
  if (is_text) emit_trailing_text(name.begin);
  return is_text;
}

template <class Dialect>
void Tokenizer<Dialect>::choose_raw_text(std::string_view name) {
  if (context_.at_file_root) {
    if (name == "template") return;
    raw_end_ = arena_->concat({"</", name});
    raw_text_is_escapable_ = false;
    return;
  }
  const char initial = to_lower(name.front());
  if (context_.in_foreign || (initial != 's' && initial != 't')) return;
  for (const RawElement& element : raw_elements) {
    if (name.size() == element.name().size() && Dialect::names_raw_element(name, element.name())) {
      raw_end_ = element.end_tag;
      raw_text_is_escapable_ = element.is_escapable;
      return;
    }
    // A name that only begins like a raw element's cancels raw text that is still due.
    if (in_raw_text() && name.starts_with(element.name().substr(0, 2))) raw_end_ = {};
  }
}

template <class Dialect>
void Tokenizer<Dialect>::read_content_as_raw_text() {
  if (token_.self_closing) return;
  raw_end_ = arena_->concat({"</", token_.content.in(source_)});
  raw_text_is_escapable_ = false;
  if (source_[position_ - 1] == '>') mode_ = Mode::raw_text;
  allow_short_paths();
}

template <class Dialect>
void Tokenizer<Dialect>::scan_end_tag() {
  const std::size_t begin = Dialect::skip_space(source_, position_ + 2);
  if (Dialect::starts_tag_name(byte_at(begin))) {
    const Span name = make_span(begin, Dialect::end_tag_name_end(source_, begin));
    return name.end == source_.size() ? scan_broken_tag(name, name.end) : finish_end_tag(name);
  }
  if (begin == source_.size()) {
    fault(FaultKind::end_before_tag_name, begin);
    emit_trailing_text(position_);
  } else if (source_[begin] == '>') {
    fault(FaultKind::missing_end_tag_name, begin);
    emit(TokenKind::declaration, begin + 1, make_span(begin, begin));
  } else {
    scan_up_to_angle(TokenKind::comment, begin, begin);
  }
}

template <class Dialect>
void Tokenizer<Dialect>::finish_end_tag(Span name) {
  const std::size_t angle = source_[name.end] == '>' ? name.end : source_.find('>', name.end);
  if (angle == unknown) mode_ = Mode::last_character;
  emit(TokenKind::end_tag, angle == unknown ? source_.size() : angle + 1, name);
}

}  // namespace vtc::html
