#include "common/js/parser/parser.h"

// Angle brackets. The lexer reads `<<` or `>=` as one token, so these split it.
namespace vtc::js {

bool Parser::at_open_angle() const { return !at(Token::end) && *token().begin == '<'; }

void Parser::require_close_angle() {
  if (!at(Token::end) && *token().begin == '>') return shorten_to(Token::greater);
  fail_expecting(">");
}

void Parser::expect_close_angle() {
  require_close_angle();
  advance();
}

// In an expression, `a<b>=c` and `a<b>>c` are operators.
void Parser::skip_type_arguments(bool in_expression) {
  const char* const begin = token().begin;
  shorten_to(Token::less);
  advance();
  do {
    skip_type();
  } while (eat(Token::comma) && *token().begin != '>');
  if (in_expression) return expect(Token::greater);
  expect_close_angle();
  // The same list would fail in an expression. Noting that keeps `a < b < c < ...` linear.
  if (failed()) mark_dead_end(begin);
}

// Babel takes them after any key of an object, not only a method's. There, `<T>=` ends in an operator.
void Parser::skip_type_parameters(bool after_key) {
  if (!dialect_.typescript || !eat(Token::less)) return;
  const char* name_end = nullptr;
  do {
    while (at(Token::kw_const) || at(Token::kw_in) || (at_word("out") && peek().kind == Token::name)) advance();
    parse_reference();
    name_end = state().previous_end;
    if (eat(Token::kw_extends)) skip_type();
    if (eat(Token::assign)) skip_type();
  } while (eat(Token::comma) && *token().begin != '>');
  const bool ends_in_type = state().previous_end != name_end && state().previous_end[-1] != ',';
  if (after_key && !ends_in_type) return expect(Token::greater);
  expect_close_angle();
}

}  // namespace vtc::js
