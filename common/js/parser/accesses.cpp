#include "common/js/parser/parser.h"

// Member accesses, calls and what else may follow an operand.
namespace vtc::js {

Node* Parser::parse_accesses(Node* base, std::uint32_t begin, bool allows_call) {
  for (bool optional = false;;) {
    switch (token().kind) {
      case Token::dot:
        advance();
        base = parse_member(base, begin, optional);
        break;
      case Token::open_bracket: base = parse_computed_member(base, begin, optional); break;
      case Token::open_paren:
        if (!allows_call) return base;
        base = parse_call(base, begin, optional);
        break;
      case Token::question_dot:
        if (!allows_call) fail("`new` cannot be used with an optional chain");
        optional = true;
        base = parse_optional_access(base, begin);
        break;
      case Token::template_head:
      case Token::template_tail:
        if (optional) fail("a tagged template cannot be part of an optional chain");
        base = parse_template(base, begin);
        break;
      case Token::bang: {
        if (!dialect_.typescript || token().after_line_break) return base;
        auto* const non_null = open<TypeCast>(Kind::type_cast, begin);
        advance();
        non_null->expression = base;
        base = close(non_null);
        break;
      }
      case Token::less:
      case Token::shift_left: {
        Node* const generic = dialect_.typescript ? parse_generic_access(base, begin, optional, allows_call) : nullptr;
        if (generic == nullptr) return base;
        // Only a call may follow type arguments.
        if (generic->kind == Kind::type_cast && !at(Token::question_dot)) return generic;
        base = generic;
        break;
      }
      default: return base;
    }
  }
}

// After the dot.
Node* Parser::parse_member(Node* object, std::uint32_t begin, bool in_optional_chain) {
  auto* const member = open<Member>(Kind::member, begin);
  member->in_optional_chain = in_optional_chain;
  member->object = object;
  if (at(Token::private_name) && context_.in_class && object->kind != Kind::super) {
    member->property = private_uses_.push_back(arena(), parse_private_name());
  } else {
    member->property = parse_word();
  }
  return close(member);
}

Node* Parser::parse_computed_member(Node* object, std::uint32_t begin, bool in_optional_chain) {
  auto* const member = open<Member>(Kind::member, begin);
  member->computed = true;
  member->in_optional_chain = in_optional_chain;
  member->object = object;
  member->property = parse_enclosed(Token::open_bracket, Token::close_bracket);
  return close(member);
}

Node* Parser::parse_optional_access(Node* base, std::uint32_t begin) {
  advance();
  if (at(Token::open_bracket)) return parse_computed_member(base, begin, true);
  if (at(Token::open_paren)) return parse_call(base, begin, true);
  if (!dialect_.typescript || !at_open_angle()) return parse_member(base, begin, true);
  const bool is_generic = attempt([this] {
    if (!at(Token::less) && !at(Token::shift_left)) return false;
    skip_type_arguments(true);
    return true;
  });
  // Babel forgets the `?.` of `a?.<b`, which leaves a comparison.
  return is_generic ? parse_call(base, begin, true) : base;
}

Node* Parser::parse_call(Node* callee, std::uint32_t begin, bool in_optional_chain, Span type_arguments) {
  auto* const call = open<Call>(Kind::call, begin);
  call->in_optional_chain = in_optional_chain;
  call->type_arguments = type_arguments;
  call->callee = callee;
  call->arguments = parse_arguments();
  return close(call);
}

// Null if the `<` is an operator.
Node* Parser::parse_generic_access(Node* base, std::uint32_t begin, bool in_optional_chain, bool allows_call) {
  const std::uint32_t types_begin = token_begin();
  const bool is_generic = attempt([this] {
    skip_type_arguments(true);
    if (at(Token::open_paren) || is_template(token().kind)) return true;
    if (at(Token::greater) || at(Token::shift_right) || at(Token::unsigned_shift)) return false;
    if (at_word("as") || at_word("satisfies")) return true;
    // Babel counts `%` among the tokens that start an expression.
    return token().after_line_break || !(at_expression_start() || at(Token::percent));
  });
  if (!is_generic) return nullptr;

  const Span types{types_begin, previous_end()};
  if (is_template(token().kind)) return parse_template(base, begin);
  if (allows_call && at(Token::open_paren)) return parse_call(base, begin, in_optional_chain, types);
  if (at(Token::dot) || (at(Token::question_dot) && peek().kind != Token::open_paren)) {
    fail("a property cannot be read after type arguments");
  }
  auto* const instantiation = open<TypeCast>(Kind::type_cast, begin);
  instantiation->instantiation = true;
  instantiation->type = types;
  instantiation->expression = base;
  return close(instantiation);
}

Nodes Parser::parse_arguments() {
  const Restore outer(context_.stops, {});
  Nodes arguments;
  for (expect(Token::open_paren); !closes(Token::close_paren); separate(Token::close_paren)) {
    arguments.push_back(arena(), at(Token::ellipsis) ? parse_spread(false) : parse_list_item());
  }
  return arguments;
}

Node* Parser::parse_new() {
  Identifier* const keyword = parse_word();
  if (eat(Token::dot)) return parse_meta_property(keyword, "target", context_.allows_new_target);

  auto* const node = open<Call>(Kind::new_expression, keyword->span.begin);
  const std::uint32_t callee_begin = token_begin();
  Node* callee = nullptr;
  if (at(Token::kw_new)) {
    const Nested nested(*this);
    callee = parse_primary();
  } else {
    if (at(Token::kw_super) && peek().kind == Token::open_paren) fail("`super()` cannot follow `new`");
    callee = parse_primary();
  }
  if (callee->kind == Kind::import_call && !callee->parenthesized) fail("`import()` cannot follow `new`", callee->span);
  node->callee = parse_accesses(callee, callee_begin, false);
  if (const auto* generic = as<TypeCast>(node->callee);
      generic != nullptr && generic->instantiation && !generic->parenthesized) {
    node->type_arguments = generic->type;
    node->callee = generic->expression;
  }
  if (at(Token::open_paren)) node->arguments = parse_arguments();
  return close(node);
}

Node* Parser::parse_super() {
  Node* const node = close(open_and_advance<Node>(Kind::super));
  const bool allowed = at(Token::open_paren)
                           ? context_.allows_super_call
                           : (at(Token::dot) || at(Token::open_bracket)) && context_.allows_super_property;
  if (!allowed) fail("`super` cannot be used here", node->span);
  return node;
}

Node* Parser::parse_import_expression() {
  Identifier* const keyword = parse_word();
  if (eat(Token::dot)) return parse_meta_property(keyword, "meta", dialect_.module);

  auto* const call = open<Call>(Kind::import_call, keyword->span.begin);
  call->arguments = parse_arguments();
  const Nodes& arguments = call->arguments;
  const bool has_spread =
      std::any_of(arguments.begin(), arguments.end(), [](const Node* item) { return item->kind == Kind::spread; });
  if (arguments.empty() || arguments.size() > 2 || has_spread)
    fail("`import()` takes one or two arguments", keyword->span);
  return close(call);
}

Node* Parser::parse_meta_property(Identifier* keyword, std::string_view property, bool allowed) {
  auto* const meta = open<Member>(Kind::meta_property, keyword->span.begin);
  if (!at_word(property)) fail_expecting(property);
  meta->object = keyword;
  meta->property = parse_word();
  close(meta);
  if (!allowed) fail(arena().concat({"`", keyword->name, ".", property, "` cannot be used here"}), meta->span);
  return meta;
}

}  // namespace vtc::js
