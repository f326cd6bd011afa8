#include "common/html/tokenizer.h"

#include "common/html/dialects.h"
#include "common/html/tokenizer_attributes.h"
#include "common/html/tokenizer_markup.h"
#include "common/html/tokenizer_tags.h"
#include "common/html/tokenizer_text.h"

namespace vtc::html {

Delimiters as_matched(Arena& arena, Delimiters configured) {
  const auto low_bytes = [&](std::string_view delimiter) {
    if (utf16_length(delimiter) == delimiter.size()) return delimiter;
    Buffer matched(arena);
    for_each_utf16_unit(delimiter, [&](char16_t unit) { append_utf8(matched, unit & 0xFFU); });
    return matched.view();
  };
  return {low_bytes(configured.open), low_bytes(configured.close)};
}

template <class Dialect>
const Token& Tokenizer<Dialect>::scan_any_token() {
  if (leaves_raw_text_) raw_end_ = {};
  leaves_raw_text_ = false;
  follows_broken_tag_ = token_.kind == TokenKind::broken_tag;
  token_ = {};
  attributes_.clear();
  faults_.clear();
  scan_token();
  complete_token();
  return token_;
}

template <class Dialect>
void Tokenizer<Dialect>::resume_plain_start_tag(Span name, std::size_t from) {
  faults_.clear();
  scan_rest_of_start_tag(name, from);
  complete_token();
}

template <class Dialect>
void Tokenizer<Dialect>::complete_token() {
  token_.attributes = {attributes_.begin(), attributes_.size()};
  token_.faults = {faults_.begin(), faults_.size()};
  allow_short_paths();
}

template <class Dialect>
void Tokenizer<Dialect>::allow_short_paths() {
  const bool is_ordinary = mode_ == Mode::markup && !in_raw_text() && token_.kind != TokenKind::broken_tag;
  plain_end_ = is_ordinary && !(Dialect::finds_interpolations && opens_with_space_) ? wide_end_ : 0;
}

template <class Dialect>
void Tokenizer<Dialect>::scan_token() {
  if (position_ == source_.size() && mode_ != Mode::last_character) return emit_text(TokenKind::end, position_);
  switch (mode_) {
    case Mode::markup: return source_[position_] == '<' && starts_markup(position_) ? scan_markup() : scan_text();
    case Mode::raw_text: return scan_raw_text();
    case Mode::raw_end_tag: return scan_raw_end_tag();
    case Mode::trailing_text: return emit_trailing_text(position_);
    case Mode::last_character:
      // Where a tag is cut short between its parts, Vue 3 reads the input's last character again, as text.
      mode_ = Mode::markup;
      return emit_trailing_text(clip_utf8(source_, source_.size() - 1).size());
  }
}

template class Tokenizer<Vue2Dialect>;
template class Tokenizer<Vue3Dialect>;

}  // namespace vtc::html
