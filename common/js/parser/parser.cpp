#include "common/js/parser/parser.h"
#include "common/base/scan.h"

namespace vtc::js {
namespace {

// So that the limit on nesting counts only what the user wrote.
int levels_around_code(Goal goal) { return goal == Goal::expression ? 1 : 2; }

const char* find_last_arrow(std::string_view text) {
  const char* last = text.data();
  if (!AnyOf<'>'>::occurs_in(text)) return last;
  for (std::size_t at = text.find('>', 1); at != std::string_view::npos; at = text.find('>', at + 1)) {
    if (text[at - 1] == '=') last = text.data() + at;
  }
  return last;
}

}  // namespace

Parser::Parser(const Source& source, Goal goal, Dialect dialect, Arena& arena)
    : Lexer(source, !dialect.module, arena),
      goal_(goal),
      dialect_(dialect),
      follows_v8_(goal >= Goal::returned),
      context_{.strict = dialect.module,
               .is_async = dialect.module,
               .allows_return = follows_v8_,
               .allows_new_target = follows_v8_},
      depth_(-levels_around_code(goal)),
      last_arrow_(find_last_arrow(source.text)) {}

ParseResult Parser::run() {
  const OpenScope scope(context_, true);
  const Node* const root = parse_root();
  if (!at(Token::end)) fail("unexpected token");
  if (!failed()) return {.root = root};
  const Failure& cause = abandoned_limit_.limit != nullptr ? abandoned_limit_ : failure();
  return {.error = cause.message, .error_span = cause.span, .limit = cause.limit};
}

Node* Parser::parse_root() {
  if (goal_ == Goal::function_parameters) {
    auto* const function = open<Function>(Kind::function);
    parse_parameters(*function, Parameters::function);
    declare_parameters(*function);
    return close(function);
  }
  if (goal_ < Goal::program) return parse_expression();
  auto* const program = open<Block>(Kind::program);
  parse_directives(*program);
  parse_statements(*program, Token::end, dialect_.module ? Place::module : Place::block);
  return close(program);
}

void Parser::expect_word(std::string_view word) {
  if (!eat_word(word)) fail_expecting(word);
}

void Parser::fail_expecting(std::string_view text) {
  if (failed()) return;
  // A closing parenthesis that the goal added means nothing to the user.
  const bool is_added = text == ")" && goal_ == Goal::parenthesized && depth_ < 0;
  fail(is_added ? "unexpected token" : arena().concat({"expected `", text, "`"}));
}

bool Parser::closes(Token close) {
  if (!at(close) && !at(Token::end)) return false;
  expect(close);
  return true;
}

bool Parser::at_statement_end() const {
  return at(Token::semicolon) || at(Token::close_brace) || at(Token::end) || token().after_line_break;
}

void Parser::end_statement() {
  if (!at_statement_end()) fail("unexpected token");
  eat(Token::semicolon);
}

bool Parser::at_expression_start() const {
  using enum Token;
  switch (token().kind) {
    // clang-format off
    case name: case number: case bigint: case string: case private_name: case template_head: case template_tail:
    case open_paren: case open_bracket: case open_brace:
    case bang: case tilde: case plus: case minus: case increment: case decrement:
    case kw_class: case kw_delete: case kw_false: case kw_function: case kw_import: case kw_new: case kw_null:
    case kw_super: case kw_this: case kw_true: case kw_typeof: case kw_void:
      return true;
    // clang-format on
    default: return false;
  }
}

}  // namespace vtc::js
