#pragma once

#include <cstdint>
#include <string_view>

namespace vtc::js {

// Tokens. Nodes name their operators with these too. The order matters: the predicates below test ranges.
// clang-format off
enum class Token : std::uint8_t {
  end, number, bigint, string, regex, private_name,
  template_head,  // Template text up to `${`.
  template_tail,  // Template text up to the closing backquote.

  open_paren, close_paren, open_bracket, close_bracket, open_brace, close_brace,
  comma, semicolon, colon, dot, ellipsis, question, question_dot, arrow, at, bang, tilde, increment, decrement,

  assign, plus_assign, minus_assign, star_assign, slash_assign, percent_assign, power_assign,
  shift_left_assign, shift_right_assign, unsigned_shift_assign, ampersand_assign, pipe_assign, caret_assign,
  and_assign, or_assign, nullish_assign,

  nullish, logical_or, logical_and, pipe, caret, ampersand, equal, not_equal, strict_equal, strict_not_equal,
  less, greater, less_equal, greater_equal, shift_left, shift_right, unsigned_shift,
  plus, minus, star, slash, percent, power,

  // Any word that is not always reserved.
  name,
  kw_break, kw_case, kw_catch, kw_class, kw_const, kw_continue, kw_debugger, kw_default, kw_delete, kw_do, kw_else,
  kw_export, kw_extends, kw_false, kw_finally, kw_for, kw_function, kw_if, kw_import, kw_in, kw_instanceof, kw_new,
  kw_null, kw_return, kw_super, kw_switch, kw_this, kw_throw, kw_true, kw_try, kw_typeof, kw_var, kw_void, kw_while,
  kw_with,
};
// clang-format on

constexpr bool is_assignment(Token token) { return token >= Token::assign && token <= Token::nullish_assign; }
constexpr bool is_logical(Token token) { return token >= Token::nullish && token <= Token::logical_and; }
// A name or a keyword, as may follow a dot.
constexpr bool is_name_or_keyword(Token token) { return token >= Token::name; }
constexpr bool is_template(Token token) { return token == Token::template_head || token == Token::template_tail; }

// The text of a punctuator or keyword; empty for any other token.
std::string_view spelling(Token token);

}  // namespace vtc::js
