#include "compilers/v2/syntax/common_expression.h"

#include "common/base/text.h"
#include "common/js/lexer/characters.h"
#include "common/js/lexer/keywords.h"

namespace vtc::v2 {
namespace {

bool is_free_name(std::string_view word) { return !js::is_keyword(word) && !js::restricted_words.contains(word); }

// Precedence does not affect validity here, so an expression is a flat run of operands and operators.
// Each `read_` function returns false for what it does not know.
class CommonExpression {
 public:
  explicit CommonExpression(std::string_view code) : at_(code.data()), end_(code.data() + code.size()) {}

  bool read_all() {
    const char* const begin = at_;
    // After `return` and a line break, a brace opens a block.
    if (next() == '{' && at_ != begin) return false;
    return read_expression() && at_ == end_;
  }

  bool read_lone_name() {
    const std::string_view name = take_word();
    return !name.empty() && at_ == end_ && is_free_name(name);
  }

 private:
  // Far below the parser's own limit, so that the parser is the one to refuse.
  static constexpr int deepest = 16;

  enum class Operand : std::uint8_t { unknown, value, assignable };

  bool read_expression() {
    if (depth_ == deepest) return false;
    ++depth_;
    Operand operand = read_operand();
    if (operand == Operand::assignable && next() == '=' && peek(1) != '=') {
      ++at_;
      return leave(read_expression());
    }
    while (operand != Operand::unknown && take_binary_operator()) operand = read_operand();
    if (operand == Operand::unknown) return false;
    return leave(!take('?') || (read_expression() && take(':') && read_expression()));
  }

  bool leave(bool is_known) {
    --depth_;
    return is_known;
  }

  bool take_binary_operator() {
    const char first = next();
    switch (first) {
      case '=':
      case '!':
        if (peek(1) != '=') return false;
        at_ += peek(2) == '=' ? 3 : 2;
        return true;
      case '<':
      case '>': at_ += peek(1) == '=' ? 2 : 1; return true;
      case '&':
      case '|': at_ += peek(1) == first ? 2 : 1; return true;
      case '+':
      case '-':
        if (peek(1) == first) return false;
        [[fallthrough]];
      case '*':
      case '/':
      case '%': ++at_; return true;
      default: return false;
    }
  }

  Operand read_operand() {
    const char first = next();
    const bool has_sign = first == '!' || first == '-';
    if (has_sign) at_ += peek(1) == '!' ? 2 : 1;
    Operand operand = read_primary();
    while (operand != Operand::unknown) {
      const char opener = next();
      if (opener != '.' && opener != '[' && opener != '(') return has_sign ? Operand::value : operand;
      ++at_;
      const bool is_known = opener == '.' ? !take_word().empty() : (opener == '[' ? read_expression() && take(']') : read_items(')'));
      operand = is_known && opener != '(' ? Operand::assignable : value_if(is_known);
    }
    return operand;
  }

  Operand read_primary() {
    const char first = next();
    if (js::is_ascii_name_start(first)) {
      const std::string_view word = take_word();
      if (is_free_name(word)) return Operand::assignable;
      return value_if(word == "true" || word == "false" || word == "null" || word == "this");
    }
    if (is_digit(first)) return value_if(read_number());
    if (first == '\'' || first == '"') return value_if(read_string());
    if (take('{')) return value_if(read_object());
    if (take('[')) return value_if(read_items(']'));
    if (take('(')) return value_if(read_expression() && take(')'));
    return value_if(take('`') && read_template());
  }

  bool read_items(char closer) {
    while (!take(closer)) {
      if (!read_expression() || !(take(',') || next() == closer)) return false;
    }
    return true;
  }

  bool read_object() {
    while (!take('}')) {
      if (!read_property() || !(take(',') || next() == '}')) return false;
    }
    return true;
  }

  bool read_property() {
    const char first = next();
    // An object may set `__proto__` only once.
    if (peek(1) == '_') return false;
    if (js::is_ascii_name_start(first)) {
      const std::string_view name = take_word();
      if (next() != ':') return is_free_name(name);
    } else if (!(take('[') ? read_expression() && take(']') : (first == '\'' || first == '"') && read_string())) {
      return false;
    }
    return take(':') && read_expression();
  }

  bool read_number() {
    if (*at_ == '0' && is_digit(peek(1))) return false;
    while (is_digit(peek(0))) ++at_;
    if (peek(0) != '.') return true;
    ++at_;
    while (is_digit(peek(0))) ++at_;
    return true;
  }

  bool read_string() {
    const char quote = *at_;
    for (++at_; at_ != end_ && *at_ != quote; ++at_) {
      if (*at_ == '\\' || *at_ == '\n' || *at_ == '\r') return false;
    }
    return take(quote);
  }

  bool read_template() {
    while (at_ != end_ && *at_ != '\\') {
      const char byte = *at_++;
      if (byte == '`') return true;
      if (byte != '$' || peek(0) != '{') continue;
      ++at_;
      if (!read_expression() || !take('}')) return false;
    }
    return false;
  }

  // Empty if no name is next.
  std::string_view take_word() {
    if (!js::is_ascii_name_start(next())) return {};
    const char* const begin = at_;
    const char* end = begin + 1;
    while (end != end_ && js::is_ascii_name_part(*end)) ++end;
    at_ = end;
    return {begin, static_cast<std::size_t>(end - begin)};
  }

  bool take(char byte) {
    if (next() != byte) return false;
    ++at_;
    return true;
  }

  // Skips whitespace. Both of these give NUL past the end.
  char next() {
    for (; at_ != end_; ++at_) {
      if (*at_ > ' ' || !is_html_space(*at_)) return *at_;
    }
    return '\0';
  }
  char peek(std::ptrdiff_t ahead) const { return ahead < end_ - at_ ? at_[ahead] : '\0'; }

  static Operand value_if(bool is_known) { return is_known ? Operand::value : Operand::unknown; }

  const char* at_;
  const char* end_;
  int depth_ = 0;
};

}  // namespace

bool is_common_expression(std::string_view code) { return CommonExpression(code).read_all(); }

bool is_common_name(std::string_view code) { return CommonExpression(code).read_lone_name(); }

}  // namespace vtc::v2
