#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "common/base/diagnostic.h"
#include "common/base/scan.h"
#include "common/base/text.h"
#include "common/js/token.h"

namespace vtc::js {

inline constexpr std::size_t padding = chunk_size;

// The code with what its goal puts around it. `padding` zero bytes follow `text`, so that scanning needs no bounds
// checks and can take whole chunks up to the end.
struct Source {
  std::string_view text;
  std::string_view code;  // A part of `text`.
  std::uint32_t origin = 0;
};

using MayStartTrivia = Scanner<byte_class::Range<-128, ' '>, byte_class::OneOf<'/', '<', '-'>>;

struct Lexeme {
  Token kind = Token::end;
  bool after_line_break = false;
  bool escaped = false;  // A name that is spelt with an escape.
  // An octal literal or escape, which strict code bans; in a template, any escape that only a tag allows.
  bool irregular = false;
  const char* begin = nullptr;
  std::string_view text;  // Decoded, for a name, string or template. As written, for a number or regex.
};

struct Failure {
  std::string_view message;
  Span span;
  const DiagnosticInfo* limit = nullptr;
};

// Gives one token at a time. Where the grammar decides what a character means, the parser asks for a rescan.
// After a failure it only gives Token::end, so every loop of the parser ends with no check of its own.
class Lexer {
 public:
  struct State {
    Lexeme token;
    const char* cursor;
    const char* previous_end;
  };

  Lexer(const Source& source, bool html_comments, Arena& arena);

  const Lexeme& token() const { return token_; }
  bool at(Token kind) const { return token_.kind == kind; }
  void advance();
  Lexeme peek();
  // As `peek().kind == kind`, for a punctuator that starts with `first`. The next byte mostly settles it.
  bool is_followed_by(Token kind, char first) {
    const char next = cursor_[static_cast<int>(*cursor_ == ' ')];
    return (next == first || MayStartTrivia::matches(next)) && peek().kind == kind;
  }

  State state() const { return {token_, cursor_, previous_end_}; }
  // Also forgets a failure, so `state` must be from before it.
  void restore(const State& state);

  // At `/` or `/=`.
  void rescan_as_regex();
  // At the `}` that closes a substitution.
  void rescan_as_template();
  // Cuts a token such as `>>=` down to its first character, which is `kind`.
  void shorten_to(Token kind);
  // At a word: takes in the hyphens of a JSX name.
  void rescan_as_jsx_name();
  // At the `>` or `}` before JSX text: moves to the `<` or `{` after that text.
  void advance_past_jsx_text();
  // At the `=` of a JSX attribute, whose strings have no escapes.
  void advance_to_jsx_value();

  // Only the first failure is kept.
  void fail(std::string_view message, Span span);
  void fail(std::string_view message) { fail(message, token_span()); }
  void refuse(const DiagnosticInfo& limit);
  bool failed() const { return !failure_.message.empty(); }
  const Failure& failure() const { return failure_; }

  std::uint32_t token_begin() const { return offset_of(token_.begin); }
  Span token_span() const { return {token_begin(), offset_of(cursor_)}; }
  std::uint32_t previous_end() const { return offset_of(previous_end_); }

 protected:
  const Source& source() const { return source_; }
  Arena& arena() const { return *arena_; }

 private:
  // The text around the code has no offsets of its own.
  std::uint32_t offset_of(const char* at) const {
    const std::string_view code = source_.code;
    const char* const inside = std::clamp(at, code.data(), code.data() + code.size());
    return source_.origin + static_cast<std::uint32_t>(inside - code.data());
  }
  CodePoint code_point() const { return code_point_at({cursor_, static_cast<std::size_t>(end_ - cursor_)}, 0); }
  std::string_view text_since(const char* begin) const { return {begin, static_cast<std::size_t>(cursor_ - begin)}; }
  bool looking_at(std::string_view text) const {
    return std::string_view(cursor_, static_cast<std::size_t>(end_ - cursor_)).starts_with(text);
  }
  bool take(char byte) {
    if (*cursor_ != byte) return false;
    ++cursor_;
    return true;
  }
  void set_kind(Token kind) { token_.kind = failed() ? Token::end : kind; }
  Token reject(std::string_view message);

  void skip_trivia();
  bool skip_comment();
  void skip_line();
  void skip_block_comment();
  Token scan_token();
  Token scan_punctuator();
  Token scan_word();
  Token scan_unusual_word(const char* begin);

  Token scan_number();
  bool scan_digits(unsigned radix);
  Token scan_string();
  Token scan_template();
  bool scan_escape(Buffer& out);
  void scan_octal_escape(Buffer& out);
  std::optional<char32_t> scan_unicode_escape();
  std::optional<char32_t> scan_hex_digits(int count);

  Source source_;
  Arena* arena_;
  const char* end_;
  bool html_comments_;
  Lexeme token_;
  const char* cursor_;  // The end of the token.
  const char* previous_end_;
  Failure failure_;
};

}  // namespace vtc::js
