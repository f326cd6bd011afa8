#include "common/js/parser/parser.h"

namespace vtc::js {

bool Parser::at_async_function() {
  if (!at_word("async")) return false;
  const Lexeme next = peek();
  return next.kind == Token::kw_function && !next.after_line_break;
}

Node* Parser::parse_function(Kind kind, bool needs_name) {
  auto* const function = open<Function>(kind);
  function->is_async = eat_word("async");
  expect(Token::kw_function);
  function->is_generator = eat(Token::star);

  const bool is_declaration = kind == Kind::function_declaration;
  if (is_declaration && (needs_name || at(Token::name))) function->name = parse_binding_name();
  {
    const Restore outer(context_, context_.for_function());
    context_.is_async = function->is_async;
    context_.is_generator = function->is_generator;
    if (!is_declaration && at(Token::name)) function->name = parse_binding_name();
    parse_signature_and_body(*function, Parameters::function, !is_declaration);
  }
  if (is_declaration && function->name != nullptr && function->body != nullptr) {
    const bool is_plain = !function->is_async && !function->is_generator;
    declare(*function->name, is_plain || context_.scope->is_function ? Binding::function : Binding::lexical);
  }
  return close(function);
}

// The caller has entered the function's context.
void Parser::parse_signature_and_body(Function& function, Parameters kind, bool needs_body) {
  context_.is_async = function.is_async;
  context_.is_generator = function.is_generator;
  skip_type_parameters();
  parse_parameters(function, kind);
  skip_return_annotation();
  if (dialect_.typescript && !needs_body && !at(Token::open_brace)) return end_statement();
  parse_function_body(function);
}

void Parser::parse_parameters(Function& function, Parameters kind) {
  const Restore outer(context_.in_parameters, true);
  for (expect(Token::open_paren); !closes(Token::close_paren); separate(Token::close_paren)) {
    function.parameters.push_back(arena(), parse_parameter(kind));
  }
}

Node* Parser::parse_parameter(Parameters kind) {
  if (kind != Parameters::arrow) parse_decorators();
  if (at(Token::ellipsis)) return parse_binding_rest(Token::close_paren);

  Wrapper* property = nullptr;
  while (kind == Parameters::constructor && at_type_modifier() && starts_key(peek())) {
    property = open_and_advance<Wrapper>(Kind::parameter_property);
  }
  const bool declares_this = dialect_.typescript && kind != Parameters::arrow && at(Token::kw_this);
  Node* const target = declares_this ? parse_word() : parse_binding_target();
  annotate_parameter(*target);
  Node* const parameter = parse_default(target);
  if (property == nullptr) return parameter;
  property->argument = parameter;
  return close(property);
}

void Parser::annotate_parameter(Node& target) {
  if (dialect_.typescript && eat(Token::question)) close(&target)->is_optional_parameter = true;
  annotate(target);
}

void Parser::parse_function_body(Function& function) {
  const OpenScope scope(context_, true);
  context_.allows_return = true;
  context_.stops = {};
  auto* const body = open<Block>(Kind::block);
  expect(Token::open_brace);
  if (parse_directives(*body)) check_strict_signature(function);
  declare_parameters(function);
  parse_statements(*body, Token::close_brace);
  function.body = close(body);
}

// Null, with nothing taken, unless an arrow function starts here.
Node* Parser::try_arrow() {
  Function* arrow = nullptr;
  if (at(Token::name) && !at_word("async")) {
    if (is_followed_by(Token::arrow, '=')) arrow = parse_arrow_head();
  } else if (at(Token::open_paren) || at(Token::name) || (at(Token::less) && dialect_.typescript)) {
    const bool found = attempt([this, &arrow] {
      arrow = parse_arrow_head();
      const bool has_return_type = state().previous_end[-1] == ')' && skip_return_annotation();
      if (!at(Token::arrow) || !has_return_type || !context_.stops.at_colon) return at(Token::arrow);
      // In `a ? (b) : c => d` the colon belongs to the conditional, unless another follows.
      parse_arrow_body(*arrow);
      return at(Token::colon);
    });
    if (!found) return nullptr;
    if (arrow->body != nullptr) return arrow;
  }
  return arrow != nullptr ? parse_arrow_body(*arrow) : nullptr;
}

Function* Parser::parse_arrow_head() {
  const Restore outer(context_);
  auto* const arrow = open<Function>(Kind::arrow);
  if (at_word("async") && peek().kind != Token::arrow) {
    advance();
    if (token().after_line_break) fail("no line break may follow `async`");
    arrow->is_async = context_.is_async = true;
  }
  if (at(Token::name)) {
    arrow->parameters.push_back(arena(), parse_binding_name());
    return arrow;
  }
  skip_type_parameters();
  parse_parameters(*arrow, Parameters::arrow);
  return arrow;
}

Node* Parser::parse_arrow_body(Function& arrow) {
  if (token().after_line_break) fail("no line break may come before `=>`");
  advance();
  const Restore outer(context_);
  context_.is_async = arrow.is_async;
  context_.is_generator = context_.in_parameters = context_.in_loop = context_.in_switch = false;
  context_.overlooks_octal = context_.bans_await = false;
  context_.labels = nullptr;
  if (at(Token::open_brace)) {
    parse_function_body(arrow);
  } else {
    const OpenScope scope(context_, true);
    declare_parameters(arrow);
    arrow.body = parse_assignment();
  }
  return close(&arrow);
}

}  // namespace vtc::js
