#include "common/js/parser/parser.h"

// An element is read up to its last `>` and no further, because what follows may be text.
namespace vtc::js {

Node* Parser::parse_jsx() {
  const std::uint32_t begin = token_begin();
  advance();
  Node* const element = parse_jsx_element(begin);
  advance();
  return element;
}

// After the `<`.
Node* Parser::parse_jsx_element(std::uint32_t begin) {
  const Nested nested(*this);
  const Restore outer(context_.stops, {});
  auto* const element = open<JsxElement>(Kind::jsx_element, begin);
  element->tag = parse_jsx_name();
  if (dialect_.typescript && at_open_angle()) skip_type_arguments();
  while (is_name_or_keyword(token().kind) || at(Token::open_brace)) {
    element->attributes.push_back(arena(), parse_jsx_attribute());
  }
  if (!eat(Token::slash)) {
    require_close_angle();
    parse_jsx_children(*element);
    if (parse_jsx_name() != element->tag) fail("this closing tag does not match", {begin, previous_end()});
  }
  require_close_angle();
  element->span.end = token_span().end;
  return element;
}

// Empty if there is none, as in a fragment.
std::string_view Parser::parse_jsx_name() {
  Buffer name(arena(), 16);
  while (is_name_or_keyword(token().kind)) {
    rescan_as_jsx_name();
    name << token().text;
    advance();
    if (!at(Token::dot) && !at(Token::colon)) break;
    name << spelling(token().kind);
    advance();
  }
  return name.view();
}

Node* Parser::parse_jsx_attribute() {
  if (eat(Token::open_brace)) {
    if (!at(Token::ellipsis)) fail_expecting("...");
    Node* const spread = parse_spread(false);
    expect(Token::close_brace);
    return spread;
  }
  auto* const attribute = open<Property>(Kind::property);
  auto* const key = open<Literal>(Kind::string);
  key->value = parse_jsx_name();
  attribute->key = close(key);
  if (!at(Token::assign)) return close(attribute);

  advance_to_jsx_value();
  if (at(Token::open_brace)) {
    attribute->value = parse_enclosed(Token::open_brace, Token::close_brace);
  } else {
    attribute->value = at(Token::less) ? parse_jsx() : parse_string();
  }
  return close(attribute);
}

// Up to and including the `</`.
void Parser::parse_jsx_children(JsxElement& element) {
  while (!failed()) {
    advance_past_jsx_text();
    const std::uint32_t begin = token_begin();
    if (eat(Token::open_brace)) {
      if (!at(Token::close_brace)) {
        element.children.push_back(arena(), at(Token::ellipsis) ? parse_spread(false) : parse_expression());
      }
      if (!at(Token::close_brace)) fail_expecting("}");
    } else if (!eat(Token::less)) {
      fail("this element is not closed", element.span);
    } else if (eat(Token::slash)) {
      return;
    } else {
      element.children.push_back(arena(), parse_jsx_element(begin));
    }
  }
}

}  // namespace vtc::js
