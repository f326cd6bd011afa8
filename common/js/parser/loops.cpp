#include "common/js/parser/parser.h"

namespace vtc::js {

Node* Parser::parse_loop_body() {
  const Restore outer(context_.in_loop, true);
  return parse_statement(Place::body);
}

Node* Parser::parse_while() {
  auto* const loop = open_and_advance<Loop>(Kind::loop);
  loop->test = parse_condition();
  loop->body = parse_loop_body();
  return close(loop);
}

Node* Parser::parse_do() {
  auto* const loop = open_and_advance<Loop>(Kind::loop);
  loop->body = parse_loop_body();
  expect(Token::kw_while);
  loop->test = parse_condition();
  eat(Token::semicolon);
  return close(loop);
}

Node* Parser::parse_for() {
  const OpenScope scope(context_);
  auto* const loop = open_and_advance<Loop>(Kind::loop);
  const bool is_await = context_.is_async && eat_word("await");
  expect(Token::open_paren);
  if (!at(Token::semicolon)) loop->init = parse_for_start(is_await);
  if (is_await && !at_word("of")) fail_expecting("of");
  if (at(Token::kw_in) || at_word("of")) return parse_for_each(loop->init, loop->span.begin);

  if (const auto* variables = as<Variables>(loop->init)) check_initializers(*variables);
  expect(Token::semicolon);
  if (!at(Token::semicolon)) loop->test = parse_expression();
  expect(Token::semicolon);
  if (!at(Token::close_paren)) loop->update = parse_expression();
  expect(Token::close_paren);
  loop->body = parse_loop_body();
  return close(loop);
}

// What comes before the first `;`, `in` or `of`.
Node* Parser::parse_for_start(bool is_await) {
  const Restore outer(context_.stops, {.at_in = true});
  if (at(Token::kw_var) || at_lexical_variables(Place::block)) return parse_variables();

  const std::uint32_t begin = token_begin();
  const bool is_ambiguous_before_of = at_word("let") || (!is_await && at_word("async") && is_word(peek(), "of"));
  const Restore earlier(pattern_only_, {});
  Node* const first = parse_assignment_or_pattern();
  if (is_ambiguous_before_of && at_word("of")) fail("this name needs parentheses before `of`", first->span);
  if (at(Token::kw_in) || at_word("of")) {
    convert_to_target(*first);
    return first;
  }
  reject_pattern_only_syntax();
  return parse_sequence(first, begin);
}

Node* Parser::parse_for_each(Node* target, std::uint32_t begin) {
  const bool is_in = at(Token::kw_in);
  if (const auto* variables = as<Variables>(target)) {
    const Declarator& first = *variables->declarators.front();
    const bool may_have_value =
        is_in && !context_.strict && variables->keyword == VariableKind::var && first.target->kind == Kind::identifier;
    if (variables->declarators.size() > 1 || (first.value != nullptr && !may_have_value)) {
      fail("this loop declares one variable, with no value", target->span);
    }
  }
  auto* const loop = open<ForEach>(Kind::for_each, begin);
  advance();
  loop->target = target;
  loop->source = is_in ? parse_expression() : parse_assignment();
  expect(Token::close_paren);
  loop->body = parse_loop_body();
  return close(loop);
}

}  // namespace vtc::js
