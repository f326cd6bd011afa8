#include "common/js/common_expression.h"

#include <algorithm>

#include "common/base/scan.h"
#include "common/base/text.h"
#include "common/js/lexer/characters.h"
#include "common/js/lexer/keywords.h"

namespace vtc::js {
namespace {

bool is_free_name(std::string_view word) { return !is_keyword(word) && !restricted_words.contains(word); }

// Precedence does not affect validity here, so an expression is a flat run of operands and operators.
// Each `read_` function returns false, or `unknown`, for what it does not know.
class CommonReader {
 public:
  enum class Form : std::uint8_t { unknown, value, path, assignable };

  // Names are listed only if there is an arena for them.
  explicit CommonReader(std::string_view code, Arena* arena = nullptr)
      : code_(code), at_(code.data()), end_(code.data() + code.size()), arena_(arena) {}

  const List<CommonName>& names() const { return names_; }

  Form read_all() {
    const Form form = read_form();
    // `??` may need parentheses beside `||` and `&&`.
    return at_ == end_ && !(has_nullish_ && has_logical_) ? form : Form::unknown;
  }

  bool read_lone_name() {
    const std::string_view name = take_word();
    return !name.empty() && at_ == end_ && is_free_name(name);
  }

 private:
  // Far below the parser's own limit, so that the parser is the one to refuse.
  static constexpr int deepest = 16;

  bool read_expression() { return read_form() != Form::unknown; }

  Form read_form() {
    if (depth_ == deepest) return Form::unknown;
    ++depth_;
    Form form = read_operand();
    if (form == Form::assignable && next() == '=' && peek(1) != '=') {
      ++at_;
      form = value_if(read_expression());
    } else {
      while (form != Form::unknown && take_binary_operator()) form = value_if(read_operand() != Form::unknown);
      if (form != Form::unknown && take('?')) form = value_if(read_expression() && take(':') && read_expression());
    }
    --depth_;
    return form;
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
      case '>':
        // In TypeScript, the two may enclose type arguments.
        if (first == '>' && has_less_) return false;
        has_less_ = has_less_ || first == '<';
        at_ += peek(1) == '=' ? 2 : 1;
        return true;
      case '&':
      case '|':
        has_logical_ = true;
        at_ += peek(1) == first ? 2 : 1;
        return true;
      case '?':
        if (peek(1) != '?') return false;
        has_nullish_ = true;
        at_ += 2;
        return true;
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

  Form read_operand() {
    const char first = next();
    const bool has_sign = first == '!' || first == '-';
    if (has_sign) at_ += peek(1) == '!' ? 2 : 1;
    Form form = read_primary();
    for (Form member = Form::assignable; form != Form::unknown;) {
      char opener = next();
      if (opener == '?' && peek(1) == '.') {
        opener = *++at_;
        member = Form::path;
      }
      if (opener != '.' && opener != '[' && opener != '(') return has_sign ? Form::value : form;
      ++at_;
      if (opener == '(') {
        form = value_if(read_items(')'));
      } else {
        form = (opener == '.' ? read_member_name(member == Form::path) : read_expression() && take(']'))
                   ? member
                   : Form::unknown;
      }
    }
    return form;
  }

  bool read_member_name(bool in_optional_chain) {
    using enum CommonName::Role;
    const std::string_view name = take_word();
    if (!name.empty()) list(name, in_optional_chain ? member_in_optional_chain : member);
    return !name.empty();
  }

  Form read_primary() {
    const char first = next();
    if (is_ascii_name_start(first)) {
      const std::string_view word = take_word();
      if (!is_free_name(word)) return value_if(word == "true" || word == "false" || word == "null" || word == "this");
      list(word, CommonName::Role::variable);
      return word == "undefined" ? Form::value : Form::assignable;
    }
    if (is_digit(first)) return value_if(read_number());
    if (first == '\'' || first == '"') return value_if(read_string());
    if (take('{')) return value_if(read_object());
    if (take('[')) return value_if(read_items(']'));
    if (take('(')) {
      const Form inner = read_form();
      return take(')') ? std::min(inner, Form::path) : Form::unknown;
    }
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
    if (is_ascii_name_start(first)) {
      const std::string_view name = take_word();
      if (next() != ':') {
        list(name, CommonName::Role::shorthand);
        return is_free_name(name);
      }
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
    if (!is_ascii_name_start(next())) return {};
    const char* const begin = at_;
    at_ = AnyBut<byte_class::NamePart>::find(begin + 1, end_);
    return {begin, static_cast<std::size_t>(at_ - begin)};
  }

  void list(std::string_view name, CommonName::Role role) {
    if (arena_ != nullptr) names_.push_back(*arena_, {span_of(name, code_), role});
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

  static Form value_if(bool is_known) { return is_known ? Form::value : Form::unknown; }

  std::string_view code_;
  const char* at_;
  const char* end_;
  Arena* arena_;
  List<CommonName> names_;
  int depth_ = 0;
  bool has_less_ = false;
  bool has_logical_ = false;
  bool has_nullish_ = false;
};

}  // namespace

const CommonExpression* read_common_expression(std::string_view code, Arena& arena) {
  CommonReader reader(code, &arena);
  const CommonReader::Form form = reader.read_all();
  if (form == CommonReader::Form::unknown) return nullptr;
  return arena.make<CommonExpression>(reader.names(), form >= CommonReader::Form::path);
}

bool is_common_expression(std::string_view code) {
  // After `return` and a line break, a brace opens a block.
  if (!code.starts_with('{') && trim_start(code).starts_with('{')) return false;
  return CommonReader(code).read_all() != CommonReader::Form::unknown;
}

bool is_common_name(std::string_view code) { return CommonReader(code).read_lone_name(); }

}  // namespace vtc::js
