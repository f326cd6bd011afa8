#include "common/base/name_table.h"
#include "common/js/parser/parser.h"

namespace vtc::js {

// Null, with nothing taken, unless a declaration that only TypeScript has starts here.
Node* Parser::try_type_declaration() {
  static constexpr NameTable openers{
      {"const", "declare", "enum", "global", "interface", "module", "namespace", "type"}};
  if (!is_name_or_keyword(token().kind) || token().escaped || !openers.contains(token().text)) return nullptr;
  const std::string_view opener = token().text;
  const Lexeme next = peek();
  if (opener == "declare") return is_name_or_keyword(next.kind) && !next.after_line_break ? try_ambient(next) : nullptr;

  bool declares = next.kind == Token::name && !next.after_line_break;
  if (opener == "const") declares = is_word(next, "enum");
  if (opener == "global") declares = next.kind == Token::open_brace;
  if (opener == "module") declares |= next.kind == Token::string && !next.after_line_break;
  if (!declares) return nullptr;

  auto* const declaration = open<TypeDeclaration>(Kind::type_declaration);
  eat(Token::kw_const);
  if (opener != "global") advance();
  declaration->name = at(Token::string) ? parse_string()->value : parse_reference()->name;
  if (opener == "interface") {
    skip_interface();
  } else if (opener == "type") {
    skip_alias();
  } else if (opener == "enum" || opener == "const") {
    skip_enum();
  } else {
    skip_namespace();
  }
  return close(declaration);
}

// At `declare`, which `next` follows.
Node* Parser::try_ambient(const Lexeme& next) {
  static constexpr NameTable declarable{{"abstract", "async", "class", "const", "enum", "function", "global",
                                         "interface", "let", "module", "namespace", "type", "var"}};
  if (!declarable.contains(next.text)) return nullptr;
  const Restore outer(context_.ambient, true);
  auto* const ambient = open_and_advance<TypeDeclaration>(Kind::type_declaration);
  Node* const declaration = try_declaration(Place::block);
  if (declaration != nullptr) return declaration;
  fail("expected a declaration");
  return ambient;
}

void Parser::skip_interface() {
  skip_type_parameters();
  for (bool more = eat(Token::kw_extends); more; more = eat(Token::comma)) skip_type_reference();
  skip_object_type();
}

void Parser::skip_alias() {
  skip_type_parameters();
  expect(Token::assign);
  skip_type();
  end_statement();
}

void Parser::skip_enum() {
  for (expect(Token::open_brace); !closes(Token::close_brace); separate(Token::close_brace)) {
    parse_module_name();
    if (eat(Token::assign)) parse_assignment();
  }
}

void Parser::skip_namespace() {
  while (eat(Token::dot)) parse_word();
  if (context_.ambient && !at(Token::open_brace)) return end_statement();
  const Restore outer(context_, {.scope = context_.scope, .strict = context_.strict, .ambient = context_.ambient});
  const OpenScope scope(context_, true);
  Block body;
  expect(Token::open_brace);
  parse_statements(body, Token::close_brace, dialect_.module || context_.ambient ? Place::module : Place::block);
}

}  // namespace vtc::js
