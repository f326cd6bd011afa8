#include "common/base/name_table.h"
#include "common/js/parser/parser.h"

namespace vtc::js {
namespace {

// These take no type arguments, so a `<` after one is an operator.
constexpr NameTable primitive_types{
    {"any", "bigint", "boolean", "never", "number", "object", "string", "symbol", "undefined", "unknown"}};

}  // namespace

bool Parser::skip_annotation() {
  if (!dialect_.typescript || !eat(Token::colon)) return false;
  skip_type();
  return true;
}

bool Parser::skip_return_annotation() {
  if (!dialect_.typescript || !eat(Token::colon)) return false;
  skip_return_type();
  return true;
}

void Parser::annotate(Node& target) {
  if (skip_annotation()) close(&target);
}

void Parser::skip_type(bool allows_conditional) {
  const Nested nested(*this);
  for (;;) {
    if (at_function_type()) {
      eat_word("abstract");
      eat(Token::kw_new);
      skip_signature();
      expect(Token::arrow);
      return skip_return_type();
    }
    skip_union_type(allows_conditional);
    if (!allows_conditional || token().after_line_break || !eat(Token::kw_extends)) return;
    skip_type(false);
    expect(Token::question);
    skip_type();
    expect(Token::colon);
  }
}

bool Parser::at_function_type() {
  if (at_open_angle() || at(Token::kw_new)) return true;
  if (at_word("abstract")) return peek().kind == Token::kw_new;
  if (!at(Token::open_paren)) return false;

  bool found = false;
  look_ahead([this, &found] {
    advance();
    if (at(Token::close_paren) || at(Token::ellipsis)) {
      found = true;
      return;
    }
    if (!eat(Token::kw_this) && !eat(Token::name)) parse_binding_target();
    found = at(Token::colon) || at(Token::comma) || at(Token::question) || at(Token::assign) ||
            (eat(Token::close_paren) && at(Token::arrow));
  });
  return found;
}

// Unions and intersections alike: no tree is built, so their precedence does not matter.
void Parser::skip_union_type(bool allows_conditional) {
  eat(Token::pipe);
  eat(Token::ampersand);
  for (;;) {
    skip_type_operand(allows_conditional);
    if (eat(Token::pipe)) {
      eat(Token::ampersand);
    } else if (!eat(Token::ampersand)) {
      return;
    }
  }
}

void Parser::skip_type_operand(bool allows_conditional) {
  constexpr std::string_view misplaced_readonly = "`readonly` only applies to array and tuple types";
  const auto at_type_operator = [this] { return at_word("keyof") || at_word("unique") || at_word("readonly"); };
  bool needs_array = false;
  while (at_type_operator() && !needs_array) {
    needs_array = at_word("readonly");
    advance();
  }
  if (needs_array && (at_word("infer") || at_type_operator())) fail(misplaced_readonly);
  if (eat_word("infer")) {
    parse_reference();
    if (!at(Token::kw_extends)) return;
    attempt([this, allows_conditional] {
      advance();
      skip_type(false);
      return !allows_conditional || !at(Token::question);
    });
    return;
  }

  bool is_array = at(Token::open_bracket);
  skip_primary_type();
  while (!token().after_line_break && eat(Token::open_bracket)) {
    is_array = at(Token::close_bracket);
    if (!is_array) skip_type();
    expect(Token::close_bracket);
  }
  if (needs_array && !is_array) fail(misplaced_readonly);
}

void Parser::skip_primary_type() {
  switch (token().kind) {
    case Token::string:
    case Token::number:
    case Token::bigint:
    case Token::kw_true:
    case Token::kw_false: return advance();
    case Token::kw_null:
    case Token::kw_void: return peek().kind == Token::dot ? skip_type_reference() : advance();
    case Token::minus:
      advance();
      if (!eat(Token::number) && !eat(Token::bigint)) fail("expected a number");
      return;
    case Token::kw_this:
      advance();
      if (!token().after_line_break && eat_word("is")) skip_type();
      return;
    case Token::kw_typeof: advance(); return at(Token::kw_import) ? skip_import_type() : skip_type_reference();
    case Token::kw_import: return skip_import_type();
    case Token::open_brace: return skip_object_type();
    case Token::open_bracket: return skip_tuple_type();
    case Token::open_paren:
      advance();
      skip_type();
      return expect(Token::close_paren);
    case Token::template_head:
    case Token::template_tail: return skip_template_type();
    case Token::name:
      return primitive_types.contains(token().text) && peek().kind != Token::dot ? advance() : skip_type_reference();
    default: return fail("expected a type");
  }
}

void Parser::skip_type_reference() {
  do {
    if (!is_name_or_keyword(token().kind)) fail("expected a name");
    advance();
  } while (eat(Token::dot));
  if (!token().after_line_break && at_open_angle()) skip_type_arguments();
}

void Parser::skip_tuple_type() {
  bool follows_optional = false;
  for (advance(); !closes(Token::close_bracket); separate(Token::close_bracket)) {
    const bool is_rest = eat(Token::ellipsis);
    if (is_name_or_keyword(token().kind) && peek().kind == Token::colon) {
      advance();
    } else {
      skip_type();
      if (at(Token::colon)) fail("a tuple's label must be a name");
    }
    const bool is_optional = eat(Token::question);
    skip_annotation();
    if (follows_optional && !is_optional && !is_rest) fail("a required element cannot follow an optional one");
    follows_optional |= is_optional;
  }
}

void Parser::skip_template_type() {
  while (eat(Token::template_head)) {
    skip_type();
    continue_template();
  }
  advance();
}

void Parser::skip_import_type() {
  advance();
  const Nodes arguments = parse_arguments();
  if (arguments.empty() || arguments.front()->kind != Kind::string) fail("an import type takes a string");
  if (eat(Token::dot)) return skip_type_reference();
  if (at_open_angle()) skip_type_arguments();
}

// A type, or a predicate such as `x is T` or `asserts x`.
void Parser::skip_return_type() {
  if (at(Token::name)) {
    Lexeme next = peek();
    const bool asserts =
        at_word("asserts") && (next.kind == Token::name || next.kind == Token::kw_this) && !next.after_line_break;
    if (asserts) {
      advance();
      next = peek();
    }
    if (is_word(next, "is") && !next.after_line_break) {
      advance();
      advance();
    } else if (asserts) {
      return advance();
    }
  }
  skip_type();
}

}  // namespace vtc::js
