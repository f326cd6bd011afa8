#include "common/js/parser/parser.h"
#include "common/js/walk.h"

namespace vtc::js {

// True if one of them is "use strict".
bool Parser::parse_directives(Block& block) {
  constexpr std::string_view use_strict = "use strict";
  bool found = false;
  while (at(Token::string)) {
    Node* const statement = block.statements.push_back(arena(), parse_statement(Place::block));
    const Node* const expression = as<Wrapper>(statement)->argument;
    if (expression->kind != Kind::string) break;
    statement->kind = Kind::directive;
    const bool has_no_escape = expression->span.size() == use_strict.size() + 2;
    if (has_no_escape && as<Literal>(expression)->value == use_strict) found = context_.strict = true;
  }
  return found;
}

void Parser::parse_statements(Block& block, Token close, Place place) {
  while (!closes(close)) block.statements.push_back(arena(), parse_statement(place));
}

Node* Parser::parse_statement(Place place) {
  const Nested nested(*this);
  switch (token().kind) {
    case Token::open_brace: return parse_block();
    case Token::semicolon: return close(open_and_advance<Node>(Kind::empty));
    case Token::kw_debugger: {
      Node* const statement = open_and_advance<Node>(Kind::empty);
      end_statement();
      return close(statement);
    }
    case Token::kw_if: return parse_if();
    case Token::kw_for: return parse_for();
    case Token::kw_while: return parse_while();
    case Token::kw_do: return parse_do();
    case Token::kw_switch: return parse_switch();
    case Token::kw_try: return parse_try();
    case Token::kw_with: return parse_with();
    case Token::kw_return: return parse_exit(Kind::return_statement);
    case Token::kw_throw: return parse_exit(Kind::throw_statement);
    case Token::kw_break:
    case Token::kw_continue: return parse_jump();
    default: break;
  }
  if (Node* const declaration = try_declaration(place)) return declaration;
  if (at(Token::name) && is_followed_by(Token::colon, ':')) return parse_labeled(place);

  auto* const statement = open<Wrapper>(Kind::expression_statement);
  statement->argument = parse_expression();
  end_statement();
  return close(statement);
}

Node* Parser::parse_labeled(Place place) {
  auto* const statement = open<Clause>(Kind::labeled);
  Identifier* const name = parse_reference();
  advance();
  for (const Label* outer = context_.labels; outer != nullptr; outer = outer->outer) {
    if (outer->name == name->name) fail("this label is already in use", name->span);
  }
  Label label{context_.labels, name->name, statement->span.begin, token_begin()};
  const bool names_loop = at(Token::kw_for) || at(Token::kw_while) || at(Token::kw_do);
  // Labels in a row all name the same statement.
  for (Label* same = &label; names_loop && same != nullptr; same = same->outer) {
    same->names_loop = true;
    if (same->outer != nullptr && same->outer->body_begin != same->begin) break;
  }
  const Restore outer(context_.labels, &label);
  statement->head = name;
  statement->body = parse_statement(place == Place::body || place == Place::if_branch ? Place::body : Place::labeled);
  return close(statement);
}

Node* Parser::parse_block() {
  const OpenScope scope(context_);
  return parse_block_in_scope();
}

Node* Parser::parse_block_in_scope() {
  auto* const block = open<Block>(Kind::block);
  expect(Token::open_brace);
  parse_statements(*block, Token::close_brace);
  return close(block);
}

Node* Parser::parse_condition() { return parse_enclosed(Token::open_paren, Token::close_paren); }

// A loop reads `else if`, so a long chain costs no stack.
Node* Parser::parse_if() {
  Node* root = nullptr;
  Node** rest = &root;
  bool has_else = true;
  while (has_else && at(Token::kw_if)) {
    auto* const statement = open_and_advance<Conditional>(Kind::if_statement);
    statement->test = parse_condition();
    statement->consequent = parse_statement(Place::if_branch);
    has_else = eat(Token::kw_else);
    *rest = statement;
    rest = &statement->alternate;
  }
  if (has_else) *rest = parse_statement(Place::if_branch);
  for (Node* link = root; link != *rest; link = as<Conditional>(link)->alternate) close(link);
  return root;
}

Node* Parser::parse_switch() {
  auto* const statement = open_and_advance<Switch>(Kind::switch_statement);
  statement->test = parse_condition();
  const Restore outer(context_.in_switch, true);
  const OpenScope scope(context_);
  bool has_default = false;
  for (expect(Token::open_brace); !closes(Token::close_brace);) {
    auto* const branch = open<Switch>(Kind::switch_case);
    if (eat(Token::kw_case)) {
      branch->test = parse_expression();
    } else if (std::exchange(has_default, true) || !eat(Token::kw_default)) {
      fail_expecting("case");
    }
    expect(Token::colon);
    while (!at(Token::kw_case) && !at(Token::kw_default) && !at(Token::close_brace) && !at(Token::end)) {
      branch->body.push_back(arena(), parse_statement(Place::block));
    }
    statement->body.push_back(arena(), close(branch));
  }
  return close(statement);
}

Node* Parser::parse_try() {
  auto* const statement = open_and_advance<Try>(Kind::try_statement);
  statement->block = parse_block();
  if (at(Token::kw_catch)) {
    const OpenScope scope(context_);
    auto* const handler = open_and_advance<Clause>(Kind::catch_clause);
    if (eat(Token::open_paren)) {
      handler->head = parse_binding_target();
      annotate(*handler->head);
      List<const Identifier*> names;
      append_bindings(handler->head, names, arena());
      for (const Identifier* name : names) {
        // Babel, unlike V8, lets a pattern here bind `let`.
        const bool is_parameter = name == handler->head || (name->name == "let" && !follows_v8_);
        declare(*name, is_parameter ? Binding::parameter : Binding::lexical);
      }
      expect(Token::close_paren);
    }
    handler->body = parse_block_in_scope();
    statement->handler = close(handler);
  } else if (!at(Token::kw_finally)) {
    fail_expecting("catch");
  }
  if (eat(Token::kw_finally)) statement->finalizer = parse_block();
  return close(statement);
}

Node* Parser::parse_with() {
  if (context_.strict) fail("strict code cannot use `with`");
  auto* const statement = open_and_advance<Clause>(Kind::with);
  statement->head = parse_condition();
  statement->body = parse_statement(Place::body);
  return close(statement);
}

// `return` or `throw`.
Node* Parser::parse_exit(Kind kind) {
  if (kind == Kind::return_statement && !context_.allows_return) fail("`return` cannot be used outside a function");
  auto* const statement = open_and_advance<Wrapper>(kind);
  if (!at_statement_end()) {
    statement->argument = parse_expression();
  } else if (kind == Kind::throw_statement) {
    fail("expected an expression");
  }
  end_statement();
  return close(statement);
}

// `break` or `continue`.
Node* Parser::parse_jump() {
  const bool is_break = at(Token::kw_break);
  auto* const statement = open_and_advance<Wrapper>(Kind::jump);
  bool has_target = context_.in_loop || (is_break && context_.in_switch);
  if (!at_statement_end()) {
    Identifier* const name = parse_reference();
    const Label* label = context_.labels;
    while (label != nullptr && label->name != name->name) label = label->outer;
    has_target = label != nullptr && (is_break || label->names_loop);
    statement->argument = name;
  }
  end_statement();
  close(statement);
  if (!has_target) fail("there is no statement here to leave or continue", statement->span);
  return statement;
}

}  // namespace vtc::js
