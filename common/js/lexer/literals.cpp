#include "common/js/lexer/characters.h"
#include "common/js/lexer/lexer.h"

namespace vtc::js {

Token Lexer::scan_number() {
  constexpr std::string_view invalid = "invalid number";
  const bool leading_zero = *cursor_ == '0';
  const unsigned radix = leading_zero ? radix_of_prefix(cursor_[1]) : 10;
  bool is_integer = true;
  bool takes_fraction = radix == 10;

  if (radix != 10) {
    cursor_ += 2;
    if (!scan_digits(radix)) return reject(invalid);
  } else if (take('0')) {
    while (is_digit(*cursor_)) ++cursor_;
    const std::string_view digits = text_since(token_.begin);
    token_.irregular = digits.size() > 1;
    takes_fraction = !token_.irregular || digits.find_first_of("89") != std::string_view::npos;
  } else {
    scan_digits(10);
  }

  if (takes_fraction && take('.')) {
    is_integer = false;
    scan_digits(10);
  }
  if (takes_fraction && (take('e') || take('E'))) {
    is_integer = false;
    if (!take('+')) take('-');
    if (!scan_digits(10)) return reject(invalid);
  }
  const bool is_bigint = is_integer && !token_.irregular && take('n');
  const bool runs_on = is_ascii(*cursor_) ? is_ascii_name_part(*cursor_) : is_name_start(code_point().value);
  if (runs_on) return reject(invalid);
  token_.text = text_since(token_.begin);
  return is_bigint ? Token::bigint : Token::number;
}

// A separator is only taken between two digits.
bool Lexer::scan_digits(unsigned radix) {
  const char* const begin = cursor_;
  while (digit_value(*cursor_) < radix) {
    ++cursor_;
    if (*cursor_ == '_' && digit_value(cursor_[1]) < radix) ++cursor_;
  }
  return cursor_ != begin;
}

Token Lexer::scan_string() {
  const char quote = *cursor_++;
  const auto scan_plain_text = [this, quote] {
    const char* const begin = cursor_;
    const char* const stop = quote == '"' ? AnyOf<'"', '\\', '\n', '\r'>::find(begin, end_ + padding)
                                          : AnyOf<'\'', '\\', '\n', '\r'>::find(begin, end_ + padding);
    cursor_ = std::min(stop, end_);
    return text_since(begin);
  };

  token_.text = scan_plain_text();
  if (*cursor_ == '\\') {
    Buffer decoded(*arena_);
    decoded << token_.text;
    while (take('\\')) {
      if (!scan_escape(decoded)) return reject("invalid escape in a string");
      decoded << scan_plain_text();
    }
    token_.text = decoded.view();
  }
  return take(quote) ? Token::string : reject("this string is not closed");
}

void Lexer::rescan_as_template() {
  cursor_ = token_.begin + 1;
  set_kind(scan_template());
}

Token Lexer::scan_template() {
  const auto scan_plain_text = [this] {
    const char* const begin = cursor_;
    while (cursor_ != end_ && *cursor_ != '`' && *cursor_ != '\\' && *cursor_ != '\r' && !looking_at("${")) ++cursor_;
    return text_since(begin);
  };
  const auto needs_decoding = [this] { return *cursor_ == '\\' || *cursor_ == '\r'; };

  token_.text = scan_plain_text();
  if (needs_decoding()) {
    Buffer decoded(*arena_);
    decoded << token_.text;
    while (needs_decoding()) {
      if (*cursor_++ == '\r') {
        take('\n');
        decoded << '\n';
      } else if (!scan_escape(decoded)) {
        token_.irregular = true;
      }
      decoded << scan_plain_text();
    }
    token_.text = decoded.view();
  }
  if (take('`')) return Token::template_tail;
  return take('$') && take('{') ? Token::template_head : reject("this template literal is not closed");
}

// After the backslash.
bool Lexer::scan_escape(Buffer& out) {
  if (cursor_ == end_) return false;
  if (is_digit(*cursor_)) {
    scan_octal_escape(out);
    return true;
  }
  if (*cursor_ == 'x' || *cursor_ == 'u') {
    const std::optional<char32_t> point = *cursor_++ == 'x' ? scan_hex_digits(2) : scan_unicode_escape();
    if (point) append_string_character(out, *point);
    return point.has_value();
  }

  constexpr std::string_view letters = "bfnrtv";
  constexpr std::string_view controls = "\b\f\n\r\t\v";
  const std::size_t control = letters.find(*cursor_);
  const CodePoint point = code_point();
  cursor_ += point.size;
  if (point.value == '\r') take('\n');
  if (control != std::string_view::npos) {
    out << controls[control];
  } else if (!is_line_break(point.value)) {
    append_utf8(out, point.value);
  }
  return true;
}

void Lexer::scan_octal_escape(Buffer& out) {
  token_.irregular |= *cursor_ != '0' || is_digit(cursor_[1]);
  if (*cursor_ > '7') {
    out << *cursor_++;
    return;
  }
  char32_t value = 0;
  for (int left = *cursor_ <= '3' ? 3 : 2; left > 0 && digit_value(*cursor_) < 8; --left) {
    value = value * 8 + digit_value(*cursor_++);
  }
  append_utf8(out, value);
}

// After `\u`.
std::optional<char32_t> Lexer::scan_unicode_escape() {
  if (!take('{')) return scan_hex_digits(4);
  const char* const digits = cursor_;
  char32_t value = 0;
  while (digit_value(*cursor_) < 16 && value <= last_code_point) value = value * 16 + digit_value(*cursor_++);
  if (cursor_ == digits || value > last_code_point || !take('}')) return std::nullopt;
  return value;
}

std::optional<char32_t> Lexer::scan_hex_digits(int count) {
  char32_t value = 0;
  for (; count > 0; --count) {
    if (digit_value(*cursor_) >= 16) return std::nullopt;
    value = value * 16 + digit_value(*cursor_++);
  }
  return value;
}

void Lexer::rescan_as_regex() {
  cursor_ = token_.begin + 1;
  bool in_class = false;
  for (bool escaped = false; escaped || in_class || *cursor_ != '/';) {
    if (cursor_ == end_ || is_line_break(code_point().value)) return fail("this regular expression is not closed");
    const char byte = *cursor_;
    cursor_ += code_point().size;
    if (!escaped && (byte == '[' || byte == ']')) in_class = byte == '[';
    escaped = !escaped && byte == '\\';
  }
  ++cursor_;
  while (cursor_ != end_ && is_name_part(code_point().value)) cursor_ += code_point().size;
  token_.text = text_since(token_.begin);
  token_.kind = Token::regex;
}

}  // namespace vtc::js
