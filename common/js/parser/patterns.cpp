#include "common/js/parser/parser.h"

namespace vtc::js {

Node* Parser::parse_binding_target() {
  if (!at(Token::open_bracket) && !at(Token::open_brace)) return parse_binding_name();
  const Nested nested(*this);
  return at(Token::open_bracket) ? parse_array_pattern() : parse_object_pattern();
}

Identifier* Parser::parse_binding_name() {
  Identifier* const name = parse_reference();
  check_assigned_name(*name);
  return name;
}

// Gives `target` back if no `=` follows.
Node* Parser::parse_default(Node* target) {
  if (!eat(Token::assign)) return target;
  auto* const pattern = open<Binary>(Kind::default_value, target->span.begin);
  pattern->op = Token::assign;
  pattern->left = target;
  pattern->right = parse_enclosed_assignment();
  return close(pattern);
}

Node* Parser::parse_binding_rest(Token closing) {
  auto* const rest = open_and_advance<Wrapper>(Kind::rest);
  rest->argument = closing == Token::close_brace ? parse_binding_name() : parse_binding_target();
  if (closing == Token::close_paren) annotate_parameter(*rest);
  if (!at(closing) && !context_.ambient) fail("nothing may follow a rest element");
  return close(rest);
}

Node* Parser::parse_array_pattern() {
  auto* const pattern = open_and_advance<Collection>(Kind::array_pattern);
  for (; !closes(Token::close_bracket); separate(Token::close_bracket)) {
    Node* item = nullptr;
    if (!at(Token::comma)) {
      item = at(Token::ellipsis) ? parse_binding_rest(Token::close_bracket) : parse_default(parse_binding_target());
    }
    pattern->items.push_back(arena(), item);
  }
  return close(pattern);
}

Node* Parser::parse_object_pattern() {
  auto* const pattern = open_and_advance<Collection>(Kind::object_pattern);
  for (; !closes(Token::close_brace); separate(Token::close_brace)) {
    if (at(Token::ellipsis)) {
      pattern->items.push_back(arena(), parse_binding_rest(Token::close_brace));
      continue;
    }
    auto* const property = open<Property>(Kind::property);
    const Lexeme key = token();
    parse_key(*property);
    skip_type_parameters(true);
    Node* const target = eat(Token::colon) ? parse_binding_target() : shorthand_value(*property, key);
    if (property->shorthand) check_assigned_name(*as<Identifier>(target));
    property->value = parse_default(target);
    pattern->items.push_back(arena(), close(property));
  }
  return close(pattern);
}

// Turns what was read as an expression into the left side of `=`.
void Parser::convert_to_target(Node& node, bool in_pattern) {
  if (node.parenthesized) return check_simple_target(node, !in_pattern);
  if (node.kind == Kind::array || node.kind == Kind::object) return convert_items(*as<Collection>(&node));
  const auto* const with_default = in_pattern ? as<Binary>(&node) : nullptr;
  if (with_default == nullptr || with_default->op != Token::assign) return check_simple_target(node, !in_pattern);
  node.kind = Kind::default_value;
  if (as<Collection>(with_default->left) == nullptr) check_simple_target(*with_default->left, false);
}

void Parser::convert_items(Collection& collection) {
  const bool is_array = collection.kind == Kind::array;
  collection.kind = is_array ? Kind::array_pattern : Kind::object_pattern;
  for (Node* const item : collection.items) {
    if (item == nullptr) continue;
    if (item->kind != Kind::spread) {
      convert_to_target(is_array ? *item : *as<Property>(item)->value, true);
      continue;
    }
    item->kind = Kind::rest;
    if (item != collection.items.back() || collection.trailing_comma)
      fail("nothing may follow a rest element", item->span);
    Node& target = *as<Wrapper>(item)->argument;
    if (is_array && target.kind != Kind::assignment) {
      convert_to_target(target, true);
    } else {
      check_simple_target(target, false);
    }
  }
}

// For the sake of old pages, assigning to a call only fails when it runs.
void Parser::check_simple_target(const Node& node, bool allows_call) {
  const Node* target = &node;
  for (const TypeCast* cast = as<TypeCast>(target); cast != nullptr && !cast->instantiation;
       cast = as<TypeCast>(target)) {
    target = cast->expression;
  }
  if (const auto* name = as<Identifier>(target)) return check_assigned_name(*name);
  if (target->kind == Kind::member && !as<Member>(target)->in_optional_chain) return;
  const bool is_call = target->kind == Kind::call && !as<Call>(target)->in_optional_chain;
  if (!is_call || !allows_call || (context_.strict && !follows_v8_)) fail("this cannot be assigned to", node.span);
}

void Parser::reject_pattern_only_syntax() {
  if (!pattern_only_.message.empty()) fail(pattern_only_.message, pattern_only_.span);
}

}  // namespace vtc::js
