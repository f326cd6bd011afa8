#pragma once

#include "common/base/limits.h"
#include "common/base/text.h"
#include "common/html/tokenizer.h"

// The part of the tokenizer that reads everyday markup, which both dialects read alike. It is inline in the parsers.
namespace vtc::html {

template <class Dialect>
[[gnu::always_inline]] inline Span Tokenizer<Dialect>::skip_indentation() {
  const char* const text = source_.data();
  const std::size_t begin = position_;
  if (begin >= plain_end_ || !AnyOf<'\n', '\r'>::matches(text[begin])) return {};
  const std::size_t end = AnyBut<byte_class::Indentation>::find_before<Window>(text, begin + 1, plain_end_);
  if (end >= plain_end_ || text[end] != '<') return {};
  if (!Scanner<byte_class::Letter>::matches(text[end + 1 + static_cast<int>(text[end + 1] == '/')])) return {};
  position_ = end;
  return make_span(begin, end);
}

template <class Dialect>
[[gnu::always_inline]] inline bool Tokenizer<Dialect>::skip_end_tag(std::string_view name) {
  const char* const tag = source_.data() + position_;
  if (position_ >= plain_end_ || std::memcmp(tag, "</", 2) != 0 || name.size() > window_size) return false;
  const auto written = load_bytes<Window>(tag + 2);
  const auto expected = load_bytes<Window>(name.data());
  if (first_lane(mask_of(written.low != expected.low, written.high != expected.high)) < name.size()) return false;
  if (tag[2 + name.size()] != '>') return false;
  position_ += name.size() + 3;
  return true;
}

// Whether the four bytes may start `script`, `style`, `title`, `textarea` or `pre`, in any letter case.
inline bool may_name_special_content(const char* name) {
  const std::uint32_t lowered = load_bytes<std::uint32_t>(name) | 0x20202020U;
  const auto is = [lowered](const char* start) { return lowered == load_bytes<std::uint32_t>(start); };
  return is("scri") || is("styl") || is("titl") || is("text") || lowered << 8 == load_bytes<std::uint32_t>("\0pre");
}

template <class Dialect>
[[gnu::always_inline]] inline bool Tokenizer<Dialect>::scan_plain_start_tag() {
  using byte_class::Indentation, byte_class::Letter, byte_class::OneOf, byte_class::Range;
  const char* const text = source_.data();
  const std::size_t begin = position_;
  if (begin >= plain_end_ || text[begin] != '<' || !Scanner<Letter>::matches(text[begin + 1])) return false;
  if (context_.at_file_root || may_name_special_content(text + begin + 1)) return false;
  std::size_t end = AnyBut<Letter, Range<'0', '9'>, OneOf<'-'>>::find_before<Chunk>(text, begin + 2, plain_end_);
  if (!Scanner<Indentation, OneOf<'>', '/'>>::matches(text[end])) return false;

  const Span name = make_span(begin + 1, end);
  token_ = {};
  attributes_.clear();
  const std::size_t closer = scan_plain_attributes(end);
  const bool has_slash = text[closer] == '/';
  if (const std::size_t angle = closer + static_cast<int>(has_slash); text[angle] == '>') [[likely]] {
    token_.self_closing = has_slash;
    token_.attributes = {attributes_.begin(), attributes_.size()};
    emit(TokenKind::start_tag, angle + 1, name);
  } else {
    resume_plain_start_tag(name, end);
  }
  return true;
}

// Nearly every attribute is `name="value"` or a bare name. Moves `at` past a run of those, and gives
// a place that only whitespace parts from what comes next.
template <class Dialect>
[[gnu::always_inline]] inline std::size_t Tokenizer<Dialect>::scan_plain_attributes(std::size_t& at) {
  using byte_class::Indentation, byte_class::Letter, byte_class::OneOf, byte_class::Range;
  using NameStop = Scanner<Range<-128, '"'>, Range<'<', '>'>, Range<'.', '/'>, Range<'[', '\\'>, OneOf<'\''>>;
  using AfterBareName = Scanner<Letter, OneOf<':', '@', '#', '/', '>'>>;
  const char* const text = source_.data();
  const std::size_t limit = wide_end_;
  while (at < limit && text[at] != '>') {
    const std::size_t begin = AnyBut<Indentation>::find_before<Chunk>(text, at, limit);
    if (NameStop::matches(text[begin]) || attributes_.size() == limits::attributes) return begin;
    const Span name = make_span(begin, NameStop::find_before<Chunk>(text, begin, limit));
    if (name.end >= limit) return begin;
    if (std::memcmp(text + name.end, "=\"", 2) == 0) [[likely]] {
      std::size_t close = AnyOf<'"', '&'>::find_before<Window>(text, name.end + 2, limit);
      const bool has_ampersand = text[close] == '&';
      if (has_ampersand) close = AnyOf<'"'>::find_before<Window>(text, close, limit);
      if (text[close] != '"' || text[close + 1] == '"') return begin;
      at = close + 1;
      attributes_.push_back(*arena_, {make_span(begin, at), name, make_span(name.end + 2, close),
                                      ValueForm::double_quoted, has_ampersand, true});
    } else {
      if (!AfterBareName::matches(text[AnyBut<Indentation>::find_before<Chunk>(text, name.end, limit)])) return begin;
      at = name.end;
      attributes_.push_back(*arena_, {name, name, {name.end, name.end}, ValueForm::none, false, true});
    }
  }
  return at;
}

}  // namespace vtc::html
