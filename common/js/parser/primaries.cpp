#include "common/js/lexer/keywords.h"
#include "common/js/parser/parser.h"
#include "common/js/regex/syntax.h"

namespace vtc::js {

Node* Parser::parse_primary() {
  switch (token().kind) {
    case Token::name: return at_async_function() ? parse_function(Kind::function) : parse_reference();
    case Token::string: return parse_literal(Kind::string);
    case Token::number: return parse_literal(Kind::number);
    case Token::bigint: return parse_literal(Kind::bigint);
    case Token::kw_true:
    case Token::kw_false: return parse_literal(Kind::boolean);
    case Token::kw_null: return close(open_and_advance<Node>(Kind::null));
    case Token::kw_this: return close(open_and_advance<Node>(Kind::this_expression));
    case Token::open_paren: return parse_parenthesized();
    case Token::open_bracket: return parse_array();
    case Token::open_brace: return parse_object();
    case Token::template_head:
    case Token::template_tail: return parse_template(nullptr, token_begin());
    case Token::slash:
    case Token::slash_assign: return parse_regex();
    case Token::kw_function: return parse_function(Kind::function);
    case Token::at:
    case Token::kw_class: return parse_class(Kind::class_expression, parse_decorators());
    case Token::kw_new: return parse_new();
    case Token::kw_super: return parse_super();
    case Token::kw_import: return parse_import_expression();
    default:
      if (at(Token::less) && dialect_.jsx) return parse_jsx();
      fail("expected an expression");
      return open<Node>(Kind::null);
  }
}

Node* Parser::parse_enclosed(Token opening, Token closing) {
  const Restore outer(context_.stops, {});
  expect(opening);
  Node* const expression = parse_expression();
  expect(closing);
  return expression;
}

// Any name, keywords included.
Identifier* Parser::parse_word() {
  if (!is_name_or_keyword(token().kind)) fail("expected a name");
  auto* const word = open<Identifier>(Kind::identifier);
  word->name = token().text;
  advance();
  return close(word);
}

Identifier* Parser::parse_reference() {
  if (!at(Token::name)) fail("expected a name");
  if (token().escaped && is_keyword(token().text)) fail("a keyword cannot be spelt with an escape");
  Identifier* const name = parse_word();
  check_name(*name);
  return name;
}

Node* Parser::parse_private_name() {
  if (!context_.in_class) fail("a private name cannot be used outside a class");
  auto* const name = open<Identifier>(Kind::identifier, token_begin() + 1);
  name->name = token().text;
  auto* const wrapper = open_and_advance<Wrapper>(Kind::private_name);
  wrapper->argument = close(name);
  return close(wrapper);
}

Literal* Parser::parse_literal(Kind kind) {
  if (token().irregular && context_.strict && !context_.overlooks_octal) {
    fail("strict code allows no octal literal or escape");
  }
  auto* const literal = open<Literal>(kind);
  literal->value = token().text;
  advance();
  return close(literal);
}

Literal* Parser::parse_string() {
  if (!at(Token::string)) fail("expected a string");
  return parse_literal(Kind::string);
}

// Babel checks the flags alone.
Node* Parser::parse_regex() {
  rescan_as_regex();
  if (at(Token::regex)) {
    const std::string_view text = token().text;
    const std::size_t slash = text.rfind('/');
    const std::string_view flags = text.substr(slash + 1);
    if (!are_regex_flags(flags) || (follows_v8_ && !is_regex_pattern(text.substr(1, slash - 1), flags, arena()))) {
      fail("invalid regular expression");
    }
  }
  return parse_literal(Kind::regex);
}

Node* Parser::parse_template(Node* tag, std::uint32_t begin) {
  const Restore outer(context_.stops, {});
  auto* const literal = open<TemplateLiteral>(Kind::template_literal, begin);
  literal->tag = tag;
  for (;;) {
    if (token().irregular && tag == nullptr) fail("invalid escape in a template literal");
    literal->texts.push_back(arena(), token().text);
    if (!eat(Token::template_head)) break;
    literal->expressions.push_back(arena(), parse_expression());
    continue_template();
  }
  advance();
  return close(literal);
}

void Parser::continue_template() {
  if (at(Token::close_brace)) return rescan_as_template();
  fail_expecting("}");
}

Node* Parser::parse_spread(bool may_be_pattern) {
  auto* const spread = open_and_advance<Wrapper>(Kind::spread);
  spread->argument = may_be_pattern ? parse_assignment_or_pattern() : parse_assignment();
  return close(spread);
}

Node* Parser::parse_array() {
  const Restore outer(context_.stops, {});
  auto* const array = open_and_advance<Collection>(Kind::array);
  for (; !closes(Token::close_bracket); separate(Token::close_bracket)) {
    Node* item = nullptr;
    const std::uint32_t begin = token_begin();
    if (!at(Token::comma))
      item = at(Token::ellipsis) ? parse_spread(true) : parse_typed_default(parse_assignment_or_pattern(), begin);
    array->items.push_back(arena(), item);
    array->trailing_comma = at(Token::comma);
  }
  return close(array);
}

}  // namespace vtc::js
