#include "common/js/lexer/lexer.h"

#include "common/js/lexer/characters.h"
#include "common/js/lexer/keywords.h"

namespace vtc::js {

Lexer::Lexer(const Source& source, bool html_comments, Arena& arena)
    : source_(source),
      arena_(&arena),
      end_(source.text.data() + source.text.size()),
      html_comments_(html_comments),
      cursor_(source.text.data()),
      previous_end_(cursor_) {
  if (looking_at("#!")) skip_line();
  advance();
}

void Lexer::advance() {
  previous_end_ = cursor_;
  token_ = {};
  if (*cursor_ == ' ') ++cursor_;
  if (MayStartTrivia::matches(*cursor_)) skip_trivia();
  token_.begin = cursor_;
  set_kind(scan_token());
}

Lexeme Lexer::peek() {
  if (failed()) return token_;
  const State before = state();
  advance();
  const Lexeme next = token_;
  restore(before);
  return next;
}

void Lexer::restore(const State& state) {
  token_ = state.token;
  cursor_ = state.cursor;
  previous_end_ = state.previous_end;
  failure_ = {};
}

void Lexer::shorten_to(Token kind) {
  if (failed()) return;
  cursor_ = token_.begin + 1;
  token_.kind = kind;
}

void Lexer::fail(std::string_view message, Span span) {
  if (!failed()) failure_ = {message, span};
  cursor_ = end_;
  token_ = {.begin = end_};
}

void Lexer::refuse(const DiagnosticInfo& limit) {
  if (failed()) return;
  fail(limit.message);
  failure_.limit = &limit;
}

Token Lexer::reject(std::string_view message) {
  fail(message);
  return Token::end;
}

void Lexer::skip_trivia() {
  for (;;) {
    switch (*cursor_) {
      case '\n':
      case '\r':
        token_.after_line_break = true;
        cursor_ = AnyBut<byte_class::Indentation>::find(cursor_ + 1, end_ + padding);
        break;
      case ' ':
      case '\t':
      case '\v':
      case '\f': ++cursor_; break;
      case '/':
      case '<':
      case '-':
        if (!skip_comment()) return;
        break;
      default: {
        if (is_ascii(*cursor_)) return;
        const CodePoint point = code_point();
        if (!is_js_space(point.value)) return;
        token_.after_line_break |= is_line_break(point.value);
        cursor_ += point.size;
      }
    }
  }
}

bool Lexer::skip_comment() {
  if (looking_at("/*")) {
    skip_block_comment();
    return true;
  }
  const bool starts_line = token_.after_line_break || previous_end_ == source_.text.data();
  const bool is_html = html_comments_ && (looking_at("<!--") || (starts_line && looking_at("-->")));
  if (!is_html && !looking_at("//")) return false;
  skip_line();
  return true;
}

void Lexer::skip_line() {
  constexpr char separator_lead = '\xE2';  // Of U+2028 and U+2029.
  for (;; ++cursor_) {
    cursor_ = AnyOf<'\n', '\r', separator_lead>::find(cursor_, end_);
    if (cursor_ == end_ || is_line_break(code_point().value)) return;
  }
}

void Lexer::skip_block_comment() {
  token_.begin = cursor_;
  const std::string_view rest(cursor_, static_cast<std::size_t>(end_ - cursor_));
  const std::size_t close = find_in_file(rest, "*/", 2);
  if (close == std::string_view::npos) return fail("this comment is not closed");
  const std::string_view body = rest.substr(0, close);
  token_.after_line_break |=
      contains(body, '\n') || contains(body, '\r') || contains(body, "\u2028") || contains(body, "\u2029");
  cursor_ += close + 2;
}

Token Lexer::scan_token() {
  const char first = *cursor_;
  if (is_ascii_name_start(first)) return scan_word();
  if (cursor_ == end_) return Token::end;
  if (is_digit(first) || (first == '.' && is_digit(cursor_[1]))) return scan_number();
  if (first == '"' || first == '\'') return scan_string();
  if (first == '\\' || !is_ascii(first)) return scan_unusual_word(cursor_);
  if (take('`')) return scan_template();
  if (!take('#')) return scan_punctuator();
  scan_unusual_word(cursor_);
  return Token::private_name;
}

Token Lexer::scan_punctuator() {
  using enum Token;
  const auto or_with_equals = [this](Token plain, Token longer) { return take('=') ? longer : plain; };
  switch (*cursor_++) {
    case '(': return open_paren;
    case ')': return close_paren;
    case '[': return open_bracket;
    case ']': return close_bracket;
    case '{': return open_brace;
    case '}': return close_brace;
    case ',': return comma;
    case ';': return semicolon;
    case ':': return colon;
    case '@': return Token::at;
    case '~': return tilde;
    case '.':
      if (!looking_at("..")) return dot;
      cursor_ += 2;
      return ellipsis;
    case '?':
      if (take('?')) return or_with_equals(nullish, nullish_assign);
      return *cursor_ == '.' && !is_digit(cursor_[1]) && take('.') ? question_dot : question;
    case '=':
      if (take('>')) return arrow;
      return take('=') ? or_with_equals(equal, strict_equal) : assign;
    case '!': return take('=') ? or_with_equals(not_equal, strict_not_equal) : bang;
    case '+': return take('+') ? increment : or_with_equals(plus, plus_assign);
    case '-': return take('-') ? decrement : or_with_equals(minus, minus_assign);
    case '*': return take('*') ? or_with_equals(power, power_assign) : or_with_equals(star, star_assign);
    case '/': return or_with_equals(slash, slash_assign);
    case '%': return or_with_equals(percent, percent_assign);
    case '^': return or_with_equals(caret, caret_assign);
    case '&': return take('&') ? or_with_equals(logical_and, and_assign) : or_with_equals(ampersand, ampersand_assign);
    case '|': return take('|') ? or_with_equals(logical_or, or_assign) : or_with_equals(pipe, pipe_assign);
    case '<': return take('<') ? or_with_equals(shift_left, shift_left_assign) : or_with_equals(less, less_equal);
    case '>':
      if (!take('>')) return or_with_equals(greater, greater_equal);
      return take('>') ? or_with_equals(unsigned_shift, unsigned_shift_assign)
                       : or_with_equals(shift_right, shift_right_assign);
    default: return reject("unexpected character");
  }
}

Token Lexer::scan_word() {
  const char* const begin = cursor_;
  const char* const end = AnyBut<byte_class::NamePart>::find(begin, end_ + padding);
  cursor_ = end;
  if (*end == '\\' || !is_ascii(*end)) [[unlikely]]
    return scan_unusual_word(begin);
  token_.text = text_since(begin);
  return word_token(token_.text);
}

// A word that may hold escapes or characters outside ASCII.
Token Lexer::scan_unusual_word(const char* begin) {
  Buffer name(*arena_, 16);
  for (cursor_ = begin; cursor_ != end_;) {
    const auto fits = name.empty() ? is_name_start : is_name_part;
    if (take('\\')) {
      const std::optional<char32_t> point = take('u') ? scan_unicode_escape() : std::nullopt;
      if (!point || !fits(*point)) return reject("invalid escape in a name");
      token_.escaped = true;
      append_utf8(name, *point);
      continue;
    }
    const CodePoint point = code_point();
    if (!fits(point.value)) break;
    name << std::string_view(cursor_, point.size);
    cursor_ += point.size;
  }
  if (name.empty()) return reject("unexpected character");
  token_.text = name.view();
  return token_.escaped ? Token::name : word_token(token_.text);
}

void Lexer::rescan_as_jsx_name() {
  while (*cursor_ == '-' || is_ascii_name_part(*cursor_)) ++cursor_;
  token_.text = text_since(token_.begin);
}

void Lexer::advance_past_jsx_text() {
  if (failed()) return;
  const char* const text = token_.begin + 1;
  cursor_ = std::find_if(text, end_, [](char byte) { return byte == '<' || byte == '{'; });
  previous_end_ = text;
  token_ = {.begin = cursor_};
  token_.kind = take('<') ? Token::less : scan_token();
}

void Lexer::advance_to_jsx_value() {
  cursor_ = token_.begin + 1;
  skip_trivia();
  const char quote = *cursor_;
  if (quote != '"' && quote != '\'') return advance();
  token_ = {.kind = Token::string, .begin = cursor_};
  cursor_ = std::find(cursor_ + 1, end_, quote);
  token_.text = text_since(token_.begin + 1);
  if (!take(quote)) fail("this string is not closed");
}

}  // namespace vtc::js
