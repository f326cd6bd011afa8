#include "common/js/common_expression.h"

#include <algorithm>

#include "common/base/scan.h"
#include "common/base/text.h"
#include "common/js/lexer/characters.h"
#include "common/js/lexer/keywords.h"

namespace vtc::js {
namespace {

constexpr auto unfree_names = joined<NameTable>(keywords, restricted_words);

bool is_free_name(std::string_view word) { return !unfree_names.contains(word); }

bool is_value_keyword(std::string_view word) {
  return word == "true" || word == "false" || word == "null" || word == "this";
}

bool is_string_quote(char byte) { return byte == '\'' || byte == '"'; }
bool opens_access(char byte) { return byte == '.' || byte == '[' || byte == '('; }

// Precedence does not affect validity here, so an expression is a flat run of operands and operators.
// Each `read_` function returns false, or `unknown`, for what it does not know.
class CommonReader {
 public:
  enum class Form : std::uint8_t { unknown, value, path, assignable };

  // Names are listed only if there is an arena for them.
  explicit CommonReader(std::string_view code, Arena* arena = nullptr, List<CommonName> room = {})
      : code_(code), at_(code.data()), end_(code.data() + code.size()), arena_(arena), names_(room) {}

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
    if (at_ != end_) form = read_operators_after(form);
    --depth_;
    return form;
  }

  Form read_operators_after(Form form) {
    if (form == Form::assignable && take_assignment()) return value_if(read_expression());
    while (form != Form::unknown && take_binary_operator()) form = value_if(read_operand() != Form::unknown);
    return form != Form::unknown && take('?') ? value_if(read_both_outcomes()) : form;
  }

  bool read_both_outcomes() { return read_expression() && take(':') && read_expression(); }

  bool take_assignment() { return next() == '=' && peek(1) != '=' && skip(1); }

  bool take_binary_operator() {
    switch (const char first = next()) {
      case '=':
      case '!': return take_equality();
      case '<':
      case '>': return take_comparison(first);
      case '&':
      case '|': return take_logical_or_bitwise(first);
      case '?': return take_nullish();
      case '+':
      case '-': return !is_increment_or_decrement(first) && skip(1);
      case '*':
      case '/':
      case '%': return skip(1);
      default: return false;
    }
  }

  bool is_increment_or_decrement(char sign) const { return peek(1) == sign; }
  // In TypeScript, a `<` and a later `>` may enclose them.
  bool may_close_type_arguments(char angle) const { return angle == '>' && has_less_; }

  bool take_equality() { return peek(1) == '=' && skip(peek(2) == '=' ? 3 : 2); }

  bool take_comparison(char angle) {
    if (may_close_type_arguments(angle)) return false;
    has_less_ = has_less_ || angle == '<';
    return skip(peek(1) == '=' ? 2 : 1);
  }

  bool take_logical_or_bitwise(char first) {
    has_logical_ = true;
    return skip(peek(1) == first ? 2 : 1);
  }

  bool take_nullish() {
    if (peek(1) != '?') return false;
    has_nullish_ = true;
    return skip(2);
  }

  Form read_operand() {
    const bool has_sign = take_sign();
    const Form form = read_accesses_after(read_primary());
    return has_sign ? value_if(form != Form::unknown) : form;
  }

  bool take_sign() {
    const char first = next();
    return (first == '!' || first == '-') && skip(peek(1) == '!' ? 2 : 1);
  }

  // Members, indices and calls. Once a chain is optional, no member of it can be assigned to.
  Form read_accesses_after(Form form) {
    for (Form member = Form::assignable; form != Form::unknown;) {
      char opener = next();
      if (opener == '?' && peek(1) == '.') {
        opener = *++at_;
        member = Form::path;
      }
      if (!opens_access(opener)) break;
      ++at_;
      if (opener == '(') {
        form = value_if(read_items(')'));
      } else {
        const bool is_known = opener == '.' ? read_member_name(member == Form::path) : read_index();
        form = is_known ? member : Form::unknown;
      }
    }
    return form;
  }

  bool read_index() { return read_expression() && take(']'); }

  bool read_member_name(bool in_optional_chain) {
    using enum CommonName::Role;
    const std::string_view name = take_word();
    if (!name.empty()) list(name, in_optional_chain ? member_in_optional_chain : member);
    return !name.empty();
  }

  Form read_primary() {
    const char first = next();
    if (is_ascii_name_start(first)) {
      const std::string_view word = take_word_here();
      if (!is_free_name(word)) return value_if(is_value_keyword(word));
      list(word, CommonName::Role::variable);
      return word == "undefined" ? Form::value : Form::assignable;
    }
    if (is_digit(first)) return value_if(read_number());
    if (is_string_quote(first)) return value_if(read_string());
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
    if (may_be_proto_key()) return false;
    if (is_ascii_name_start(first)) {
      const std::string_view name = take_word_here();
      if (next() != ':') {
        list(name, CommonName::Role::shorthand);
        return is_free_name(name);
      }
    } else if (!read_computed_or_quoted_key(first)) {
      return false;
    }
    return take(':') && read_expression();
  }

  // An object may set `__proto__` only once. Quoted or not, that key's second byte is `_`.
  bool may_be_proto_key() const { return peek(1) == '_'; }

  bool read_computed_or_quoted_key(char first) {
    return take('[') ? read_index() : is_string_quote(first) && read_string();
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
    do {
      at_ = AnyOf<'\'', '"', '\\', '\n', '\r'>::find(at_ + 1, end_);
    } while (at_ != end_ && *at_ != quote && is_string_quote(*at_));
    return peek(0) == quote && skip(1);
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
  std::string_view take_word() { return is_ascii_name_start(next()) ? take_word_here() : std::string_view(); }

  std::string_view take_word_here() {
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

  // Always true, so that it can end a condition.
  bool skip(std::ptrdiff_t count) {
    at_ += count;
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

bool read_common_expression(std::string_view code, CommonExpression& result, Arena& arena) {
  result.names.clear();
  CommonReader reader(code, &arena, result.names);
  const CommonReader::Form form = reader.read_all();
  result = {reader.names(), form >= CommonReader::Form::path};
  return form != CommonReader::Form::unknown;
}

const CommonExpression* read_common_expression(std::string_view code, Arena& arena) {
  auto* const result = arena.make<CommonExpression>();
  return read_common_expression(code, *result, arena) ? result : nullptr;
}

bool is_common_expression(std::string_view code) {
  // After `return` and a line break, a brace opens a block.
  if (!code.starts_with('{') && trim_start(code).starts_with('{')) return false;
  return CommonReader(code).read_all() != CommonReader::Form::unknown;
}

bool is_common_name(std::string_view code) { return CommonReader(code).read_lone_name(); }

}  // namespace vtc::js
