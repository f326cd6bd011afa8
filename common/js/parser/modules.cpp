#include "common/js/parser/parser.h"

namespace vtc::js {

Node* Parser::parse_import() {
  auto* const declaration = open_and_advance<ModuleDeclaration>(Kind::import_declaration);
  if (at(Token::string)) return parse_module_source(*declaration);

  bool types_only = false;
  if (dialect_.typescript && at_word("type")) {
    const Lexeme next = peek();
    types_only = next.kind != Token::comma && next.kind != Token::assign && !is_word(next, "from") && eat(Token::name);
  }
  bool has_more = true;
  if (at(Token::name)) {
    const Identifier* const name = parse_binding_name();
    if (dialect_.typescript && eat(Token::assign)) return parse_legacy_module_value(declaration->span.begin);
    declaration->specifiers.push_back(arena(), {name->span, "default", name->name});
    has_more = eat(Token::comma);
  }
  if (has_more && eat(Token::star)) {
    expect_word("as");
    const Identifier* const name = parse_binding_name();
    declaration->specifiers.push_back(arena(), {name->span, "*", name->name});
  } else if (has_more) {
    parse_specifiers(*declaration);
  }
  if (types_only) declaration->specifiers.clear();
  expect_word("from");
  return parse_module_source(*declaration);
}

// After the `=` of TypeScript's `import a =` or `export =`.
Node* Parser::parse_legacy_module_value(std::uint32_t begin) {
  parse_expression();
  end_statement();
  return close(open<TypeDeclaration>(Kind::type_declaration, begin));
}

Node* Parser::parse_export(Nodes decorators) {
  auto* const declaration = open_and_advance<ModuleDeclaration>(Kind::export_declaration);
  const std::uint32_t begin = declaration->span.begin;
  if (eat(Token::kw_default)) return parse_export_default(begin, decorators);
  if (!decorators.empty()) {
    declaration->declaration = parse_class(Kind::class_declaration, decorators, true);
    return close(declaration);
  }

  bool types_only = false;
  if (dialect_.typescript) {
    if (eat(Token::assign) || (eat_word("as") && eat_word("namespace"))) return parse_legacy_module_value(begin);
    types_only = at_word("type") && peek().kind != Token::name && eat(Token::name);
  }
  if (!at(Token::star) && !at(Token::open_brace)) {
    if (!at(Token::kw_export)) declaration->declaration = try_declaration(Place::module);
    if (declaration->declaration == nullptr) fail("expected a declaration");
    return close(declaration);
  }

  if (const Span star = token_span(); eat(Token::star)) {
    declaration->specifiers.push_back(arena(), {star, "*", eat_word("as") ? parse_module_name() : std::string_view()});
    if (!at_word("from")) fail_expecting("from");
  } else {
    parse_specifiers(*declaration);
  }
  if (types_only) declaration->specifiers.clear();
  if (eat_word("from")) return parse_module_source(*declaration);
  end_statement();
  return close(declaration);
}

Node* Parser::parse_export_default(std::uint32_t begin, Nodes decorators) {
  auto* const declaration = open<Wrapper>(Kind::export_default, begin);
  decorators.append(arena(), parse_decorators());
  if (at(Token::kw_class) || at_abstract_class() || !decorators.empty()) {
    declaration->argument = parse_class(Kind::class_declaration, decorators);
  } else if (at(Token::kw_function) || at_async_function()) {
    declaration->argument = parse_function(Kind::function_declaration);
  } else if (dialect_.typescript && at_word("interface")) {
    declaration->argument = parse_statement(Place::block);
  } else {
    declaration->argument = parse_assignment();
    end_statement();
  }
  return close(declaration);
}

void Parser::parse_specifiers(ModuleDeclaration& declaration) {
  for (expect(Token::open_brace); !closes(Token::close_brace); separate(Token::close_brace)) {
    const std::uint32_t begin = token_begin();
    bool is_type = false;
    if (dialect_.typescript && at_word("type")) {
      const Lexeme next = peek();
      is_type = starts_key(next) && !is_word(next, "as") && eat(Token::name);
    }
    const std::string_view name = parse_module_name();
    const std::string_view alias = eat_word("as") ? parse_module_name() : name;
    if (!is_type) declaration.specifiers.push_back(arena(), {{begin, previous_end()}, name, alias});
  }
}

std::string_view Parser::parse_module_name() { return at(Token::string) ? parse_string()->value : parse_word()->name; }

Node* Parser::parse_module_source(ModuleDeclaration& declaration) {
  declaration.source = parse_string();
  if (eat(Token::kw_with) || (!token().after_line_break && eat_word("assert"))) parse_assignment();
  end_statement();
  return close(&declaration);
}

}  // namespace vtc::js
