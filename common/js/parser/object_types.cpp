#include "common/js/parser/parser.h"

namespace vtc::js {

void Parser::skip_object_type() {
  for (expect(Token::open_brace); !closes(Token::close_brace);) {
    skip_type_member();
    if (!eat(Token::comma)) end_statement();
  }
}

// At `[name:` or `[name in`.
bool Parser::at_bracketed_name_before(Token kind) {
  bool found = false;
  if (at(Token::open_bracket))
    look_ahead([this, kind, &found] { found = eat(Token::open_bracket) && eat(Token::name) && at(kind); });
  return found;
}

void Parser::skip_type_member() {
  if (at(Token::kw_new)) {
    const Token next = peek().kind;
    if (next == Token::open_paren || next == Token::less) advance();
  }
  if (!at(Token::open_paren) && !at(Token::less)) {
    if (eat(Token::plus) || eat(Token::minus)) {
      expect_word("readonly");
      return skip_mapped_member();
    }
    if (at_word("readonly") || at_word("get") || at_word("set")) {
      const Lexeme next = peek();
      if (starts_key(next) && !next.after_line_break) advance();
    }
    if (at_bracketed_name_before(Token::kw_in)) return skip_mapped_member();
    if (at_bracketed_name_before(Token::colon)) return skip_index_signature();
    Property member;
    parse_key(member);
    eat(Token::question);
  }
  if (!at(Token::open_paren) && !at(Token::less)) {
    skip_annotation();
    return;
  }
  skip_signature();
  skip_return_annotation();
}

void Parser::skip_mapped_member() {
  expect(Token::open_bracket);
  parse_reference();
  expect(Token::kw_in);
  skip_type();
  if (eat_word("as")) skip_type();
  expect(Token::close_bracket);
  if (eat(Token::plus) || eat(Token::minus) || at(Token::question)) expect(Token::question);
  skip_annotation();
}

void Parser::skip_index_signature() {
  expect(Token::open_bracket);
  parse_word();
  skip_annotation();
  expect(Token::close_bracket);
  skip_annotation();
}

// Type parameters and parameters.
void Parser::skip_signature() {
  Function signature;
  skip_type_parameters();
  parse_parameters(signature, Parameters::function);
  for (const Node* parameter : signature.parameters) {
    if (parameter->kind == Kind::default_value) fail("a parameter in a type has no default value", parameter->span);
  }
}

}  // namespace vtc::js
