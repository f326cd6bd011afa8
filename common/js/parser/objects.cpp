#include "common/js/lexer/keywords.h"
#include "common/js/parser/parser.h"
#include "common/js/query.h"

// Object literals, and the keys and methods that they share with classes.
namespace vtc::js {
namespace {

bool sets_prototype(const Property& property) {
  return !property.computed && !property.shorthand && property.role == PropertyRole::value &&
         key_of(property) == "__proto__";
}

bool has_accessor_arity(PropertyRole role, const Nodes& parameters) {
  const bool declares_this = !parameters.empty() && name_of(parameters.front()) == "this";
  const std::size_t count = parameters.size() - (declares_this ? 1 : 0);
  if (role == PropertyRole::getter) return count == 0;
  return role != PropertyRole::setter || (count == 1 && parameters.back()->kind != Kind::rest);
}

}  // namespace

Node* Parser::parse_object() {
  const Restore outer(context_.stops, {});
  auto* const object = open_and_advance<Collection>(Kind::object);
  for (bool has_prototype = false; !closes(Token::close_brace); separate(Token::close_brace)) {
    Node* const item = at(Token::ellipsis) ? parse_spread(true) : parse_property();
    const auto* const property = as<Property>(item);
    if (property != nullptr && sets_prototype(*property) && std::exchange(has_prototype, true)) {
      pattern_only_ = {"`__proto__` is set twice", property->span};
    }
    object->items.push_back(arena(), item);
    object->trailing_comma = at(Token::comma);
  }
  return close(object);
}

Property* Parser::parse_property() {
  auto* const property = open<Property>(Kind::property);
  Function prefix;
  const bool has_prefix = parse_method_prefix(*property, prefix);
  const Lexeme key = token();
  parse_key(*property);
  skip_type_parameters(true);
  if (has_prefix || at(Token::open_paren)) {
    parse_method(*property, prefix, Parameters::function, false);
  } else if (eat(Token::colon)) {
    property->value = parse_assignment_or_pattern();
  } else {
    if (at(Token::assign)) pattern_only_ = {"a property takes `:`, not `=`", token_span()};
    property->value = parse_default(shorthand_value(*property, key));
  }
  return close(property);
}

bool Parser::starts_key(const Lexeme& lexeme) {
  const Token kind = lexeme.kind;
  return is_name_or_keyword(kind) || kind == Token::string || kind == Token::number || kind == Token::bigint ||
         kind == Token::open_bracket || kind == Token::private_name;
}

// Takes `async`, `*`, `get` or `set`, unless the word is itself the key.
bool Parser::parse_method_prefix(Property& property, Function& method) {
  if ((at_word("get") || at_word("set")) && starts_key(peek())) {
    property.role = at_word("get") ? PropertyRole::getter : PropertyRole::setter;
    advance();
    return true;
  }
  if (at_word("async")) {
    const Lexeme next = peek();
    method.is_async = !next.after_line_break && (starts_key(next) || next.kind == Token::star) && eat(Token::name);
  }
  method.is_generator = eat(Token::star);
  return method.is_async || method.is_generator;
}

void Parser::parse_key(Property& property) {
  if (eat(Token::open_bracket)) {
    property.computed = true;
    property.key = parse_enclosed_assignment();
    expect(Token::close_bracket);
  } else if (at(Token::private_name) && property.kind == Kind::class_member) {
    property.key = parse_private_name();
  } else if (at(Token::string) || at(Token::number) || at(Token::bigint)) {
    property.key = parse_primary();
  } else {
    property.key = parse_word();
  }
}

Node* Parser::shorthand_value(Property& property, const Lexeme& key) {
  if (key.kind != Token::name || is_keyword(key.text)) fail_expecting(":");
  property.shorthand = true;
  auto* const value = open<Identifier>(Kind::identifier);
  value->name = key.text;
  value->span = property.key->span;
  check_name(*value);
  return value;
}

void Parser::parse_method(Property& property, const Function& prefix, Parameters kind, bool allows_super_call) {
  auto* const method = open<Function>(Kind::method);
  method->is_async = prefix.is_async;
  method->is_generator = prefix.is_generator;
  const Restore outer(context_, context_.for_function());
  context_.allows_super_property = true;
  context_.allows_super_call = allows_super_call;
  parse_signature_and_body(*method, kind, property.kind == Kind::property);

  if (property.role == PropertyRole::value) property.role = PropertyRole::method;
  if (!has_accessor_arity(property.role, method->parameters)) {
    fail("a getter takes no parameter, and a setter takes one", property.key->span);
  }
  property.value = close(method);
}

}  // namespace vtc::js
