#include "common/js/parser/parser.h"

namespace vtc::js {

// Null, with nothing taken, unless a declaration starts here.
Node* Parser::try_declaration(Place place) {
  Node* const declaration = try_any_declaration(place);
  if (declaration == nullptr || place <= Place::block) return declaration;

  const auto* const variables = as<Variables>(declaration);
  const auto* const function = as<Function>(declaration);
  const bool is_var = variables != nullptr && variables->keyword == VariableKind::var;
  const bool is_legacy_function =
      function != nullptr && place != Place::body && !context_.strict && !function->is_async && !function->is_generator;
  if (!is_var && !is_legacy_function && declaration->kind != Kind::type_declaration) {
    fail("this declaration needs a block around it", declaration->span);
  }
  return declaration;
}

Node* Parser::try_any_declaration(Place place) {
  if (at(Token::kw_function) || at_async_function()) {
    if (place != Place::if_branch) return parse_function(Kind::function_declaration, true);
    const OpenScope scope(context_);
    return parse_function(Kind::function_declaration, true);
  }
  if (at(Token::kw_class) || at(Token::at) || at(Token::kw_export) || at_abstract_class()) {
    const Nodes decorators = parse_decorators();
    if (place == Place::module && at(Token::kw_export)) return parse_export(decorators);
    if (at(Token::kw_export)) fail("`export` cannot be used here");
    return parse_class(Kind::class_declaration, decorators, true);
  }
  if (at(Token::kw_import) && place == Place::module) {
    const Token next = peek().kind;
    return next == Token::open_paren || next == Token::dot ? nullptr : parse_import();
  }
  if (Node* const declaration = dialect_.typescript ? try_type_declaration() : nullptr) return declaration;
  return at(Token::kw_var) || at_lexical_variables(place) ? parse_variable_statement() : nullptr;
}

bool Parser::at_abstract_class() {
  if (!dialect_.typescript || !at_word("abstract")) return false;
  const Lexeme next = peek();
  return next.kind == Token::kw_class && !next.after_line_break;
}

// `let` and `using` are also names.
bool Parser::at_lexical_variables(Place place) {
  if (at(Token::kw_const)) return true;
  if (!at_word("let") && !(at_word("using") && dialect_.module)) return false;
  const Lexeme next = peek();
  if (at_word("using")) return next.kind == Token::name && !next.after_line_break && next.text != "of";
  if (next.kind == Token::open_bracket) return true;
  return (next.kind == Token::name || next.kind == Token::open_brace) &&
         (place <= Place::block || !next.after_line_break);
}

Variables* Parser::parse_variables() {
  auto* const variables = open<Variables>(Kind::variables);
  if (!at(Token::kw_var)) variables->keyword = at_word("let") ? VariableKind::let : VariableKind::constant;
  variables->ambient = context_.ambient;
  advance();
  do {
    auto* const declarator = open<Declarator>(Kind::declarator);
    declarator->target = parse_binding_target();
    if (dialect_.typescript && declarator->target->kind == Kind::identifier && !token().after_line_break)
      eat(Token::bang);
    annotate(*declarator->target);
    declare_pattern(declarator->target, variables->keyword == VariableKind::var ? Binding::var : Binding::lexical);
    if (eat(Token::assign)) declarator->value = parse_assignment();
    variables->declarators.push_back(arena(), close(declarator));
  } while (eat(Token::comma));
  return close(variables);
}

Node* Parser::parse_variable_statement() {
  Variables* const variables = parse_variables();
  check_initializers(*variables);
  end_statement();
  return close(variables);
}

void Parser::check_initializers(const Variables& variables) {
  for (const Declarator* declarator : variables.declarators) {
    const bool needs_value =
        variables.keyword == VariableKind::constant || declarator->target->kind != Kind::identifier;
    if (needs_value && declarator->value == nullptr && !variables.ambient)
      fail("this declaration needs a value", declarator->span);
  }
}

}  // namespace vtc::js
