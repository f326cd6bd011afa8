#include "common/js/token.h"

#include <iterator>

#include "common/js/lexer/keywords.h"

namespace vtc::js {

std::string_view spelling(Token token) {
  // clang-format off
  static constexpr std::string_view punctuators[] = {
      "(", ")", "[", "]", "{", "}",
      ",", ";", ":", ".", "...", "?", "?.", "=>", "@", "!", "~", "++", "--",
      "=", "+=", "-=", "*=", "/=", "%=", "**=", "<<=", ">>=", ">>>=", "&=", "|=", "^=", "&&=", "||=", "?\?=",
      "??", "||", "&&", "|", "^", "&", "==", "!=", "===", "!==",
      "<", ">", "<=", ">=", "<<", ">>", ">>>", "+", "-", "*", "/", "%", "**"};
  // clang-format on
  constexpr auto position = [](Token of, Token first) {
    return static_cast<std::size_t>(of) - static_cast<std::size_t>(first);
  };
  static_assert(std::size(punctuators) == position(Token::name, Token::open_paren));

  if (token > Token::name) return keywords.names()[position(token, Token::kw_break)];
  if (token < Token::open_paren || token == Token::name) return {};
  return punctuators[position(token, Token::open_paren)];
}

}  // namespace vtc::js
