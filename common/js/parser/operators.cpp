#include "common/js/parser/parser.h"

// Chains of operators are read by loops, so their length costs no stack.
namespace vtc::js {
namespace {

constexpr int relational_precedence = 7;

// 0 for a token that is no binary operator. `**` has a function of its own.
constexpr int binary_precedence(Token token) {
  using enum Token;
  switch (token) {
    // clang-format off
    case nullish: case logical_or: return 1;
    case logical_and: return 2;
    case pipe: return 3;
    case caret: return 4;
    case ampersand: return 5;
    case equal: case not_equal: case strict_equal: case strict_not_equal: return 6;
    case less: case greater: case less_equal: case greater_equal: case kw_in: case kw_instanceof:
      return relational_precedence;
    case shift_left: case shift_right: case unsigned_shift: return 8;
    case plus: case minus: return 9;
    case star: case slash: case percent: return 10;
    default: return 0;
      // clang-format on
  }
}

constexpr bool is_update_operator(Token token) { return token == Token::increment || token == Token::decrement; }

constexpr bool is_prefix_operator(Token token) {
  using enum Token;
  return (token >= bang && token <= decrement) || token == plus || token == minus || token == kw_typeof ||
         token == kw_void || token == kw_delete;
}

bool mixes_nullish(Token op, const Node* operand) {
  const auto* const inner = as<Binary>(operand);
  return inner != nullptr && !inner->parenthesized && is_logical(inner->op) &&
         (inner->op == Token::nullish) != (op == Token::nullish);
}

bool could_be_pattern(const Node& node) {
  return !node.parenthesized &&
         (node.kind == Kind::object || node.kind == Kind::array || node.kind == Kind::assignment);
}

// The links of a right-leaning chain all end where its last operand does.
void end_right_chain(Node* link, const Node* last, std::uint32_t end) {
  while (link != last) {
    link->span.end = end;
    auto* const conditional = as<Conditional>(link);
    link = conditional != nullptr ? conditional->alternate : as<Binary>(link)->right;
  }
}

}  // namespace

Node* Parser::parse_expression() {
  const std::uint32_t begin = token_begin();
  return parse_sequence(parse_assignment(), begin);
}

Node* Parser::parse_parenthesized() {
  const Restore outer(context_.stops, {});
  advance();
  const std::uint32_t begin = token_begin();
  Node* const inner = parse_sequence(parse_list_item(), begin, &Parser::parse_list_item);
  expect(Token::close_paren);
  inner->parenthesized = true;
  return inner;
}

Node* Parser::parse_sequence(Node* first, std::uint32_t begin, Node* (Parser::*parse_item)()) {
  if (!at(Token::comma)) return first;
  auto* const sequence = open<Collection>(Kind::sequence, begin);
  sequence->items.push_back(arena(), first);
  while (eat(Token::comma)) sequence->items.push_back(arena(), (this->*parse_item)());
  return close(sequence);
}

Node* Parser::parse_assignment() {
  const Restore outer(pattern_only_, {});
  Node* const expression = parse_assignment_or_pattern();
  reject_pattern_only_syntax();
  return expression;
}

Node* Parser::parse_list_item() {
  const std::uint32_t begin = token_begin();
  return parse_typed_default(parse_assignment(), begin);
}

// Babel lets an item in round or square brackets pass as `target: Type = value`, and Vue does not look at the target.
Node* Parser::parse_typed_default(Node* item, std::uint32_t begin) {
  if (!at(Token::colon) || (!item->parenthesized && item->kind == Kind::assignment) || !skip_annotation()) return item;
  if (!is_assignment(token().kind)) fail("only a parameter can have a type here");
  auto* const assignment = open<Binary>(Kind::assignment, begin);
  assignment->left = close(open<Node>(Kind::null, begin));
  assignment->op = token().kind;
  advance();
  assignment->right = parse_assignment();
  return close(assignment);
}

Node* Parser::parse_enclosed_assignment(Stops stops) {
  const Restore outer(context_.stops, stops);
  return parse_assignment();
}

// For an item of a literal, which may yet become a pattern. It leaves `pattern_only_` to the caller.
Node* Parser::parse_assignment_or_pattern() {
  const Nested nested(*this);
  const Failure earlier = std::exchange(pattern_only_, {});
  Node* root = nullptr;
  Node* last = nullptr;
  for (Node** slot = &root; slot != nullptr;) {
    Node*& link = *std::exchange(slot, nullptr);
    last = link = parse_assignment_link(slot);
  }
  end_right_chain(root, last, previous_end());
  if (root != last || !could_be_pattern(*root)) reject_pattern_only_syntax();
  if (!earlier.message.empty()) pattern_only_ = earlier;
  return root;
}

// Reads an operand, `target =` or `test ? consequent :`. For the last two, `next` is where the rest goes.
Node* Parser::parse_assignment_link(Node**& next) {
  if (context_.is_generator && at_word("yield")) return parse_yield();
  if (Node* const arrow = token().begin < last_arrow_ ? try_arrow() : nullptr) return arrow;

  const std::uint32_t begin = token_begin();
  Node* const left = parse_binary(0);
  if (at(Token::question)) {
    auto* const conditional = open<Conditional>(Kind::conditional, begin);
    advance();
    conditional->test = left;
    conditional->consequent = parse_enclosed_assignment({.at_colon = true});
    expect(Token::colon);
    next = &conditional->alternate;
    return conditional;
  }
  if (!is_assignment(token().kind)) return left;

  auto* const assignment = open<Binary>(Kind::assignment, begin);
  assignment->op = token().kind;
  assignment->left = left;
  const auto* const cast = as<TypeCast>(left);
  if (cast != nullptr && !cast->parenthesized && !cast->type.empty()) fail("a cast needs parentheses here", cast->span);
  if (assignment->op == Token::assign) {
    if (could_be_pattern(*left)) pattern_only_ = {};
    convert_to_target(*left);
  } else {
    check_simple_target(*left, assignment->op < Token::and_assign);
  }
  reject_pattern_only_syntax();
  advance();
  next = &assignment->right;
  return assignment;
}

Node* Parser::parse_yield() {
  if (context_.in_parameters) fail("`yield` cannot be used in parameters");
  auto* const yield = open_and_advance<Wrapper>(Kind::yield);
  const bool has_argument =
      !token().after_line_break &&
      (eat(Token::star) || at_expression_start() || at(Token::slash) || at(Token::slash_assign) || at(Token::less));
  if (has_argument) yield->argument = parse_assignment();
  return close(yield);
}

Node* Parser::parse_binary(int above) {
  const std::uint32_t begin = token_begin();
  const bool is_brand_check =
      at(Token::private_name) && above < relational_precedence && !context_.stops.at_in && peek().kind == Token::kw_in;
  Node* left = is_brand_check ? private_uses_.push_back(arena(), parse_private_name()) : parse_power();
  for (;;) {
    const Token op = token().kind;
    if (op == Token::name && dialect_.typescript && above < relational_precedence && !token().after_line_break &&
        (at_word("as") || at_word("satisfies"))) {
      left = parse_cast(left, begin);
      continue;
    }
    // `**` only gets here after a cast.
    const int precedence = op == Token::power ? binary_precedence(Token::star) : binary_precedence(op);
    if (precedence <= above || (op == Token::kw_in && context_.stops.at_in)) return left;

    auto* const binary = open<Binary>(Kind::binary, begin);
    advance();
    binary->op = op;
    binary->left = left;
    binary->right = parse_binary(precedence);
    left = close(binary);
    if (is_logical(op) && (mixes_nullish(op, binary->left) || mixes_nullish(op, binary->right))) {
      fail("`??` needs parentheses beside `||` or `&&`", binary->span);
    }
  }
}

Node* Parser::parse_cast(Node* expression, std::uint32_t begin) {
  auto* const cast = open<TypeCast>(Kind::type_cast, begin);
  const bool allows_const = at_word("as");
  advance();
  cast->expression = expression;
  cast->type.begin = token_begin();
  if (!allows_const || !eat(Token::kw_const)) skip_type();
  cast->type.end = previous_end();
  return close(cast);
}

Node* Parser::parse_power() {
  std::uint32_t begin = token_begin();
  Node* root = parse_unary();
  Node** last = &root;
  while (at(Token::power)) {
    Node* const base = *last;
    if (!base->parenthesized && (base->kind == Kind::unary || base->kind == Kind::await)) {
      fail("a unary expression needs parentheses before `**`", base->span);
    }
    auto* const power = open<Binary>(Kind::binary, begin);
    advance();
    begin = token_begin();
    power->op = Token::power;
    power->left = base;
    power->right = parse_unary();
    *last = power;
    last = &power->right;
  }
  end_right_chain(root, *last, previous_end());
  return root;
}

Node* Parser::parse_unary() {
  Node* root = nullptr;
  Node** operand = &root;
  while (is_prefix_operator(token().kind)) {
    auto* const unary = open<Unary>(is_update_operator(token().kind) ? Kind::update : Kind::unary);
    unary->op = token().kind;
    advance();
    *operand = unary;
    operand = &unary->argument;
  }
  *operand = parse_unary_operand();
  for (Node* link = root; link != *operand; link = as<Unary>(link)->argument) check_unary(*close(as<Unary>(link)));
  return root;
}

Node* Parser::parse_unary_operand() {
  if (context_.is_async && at_word("await")) {
    const Nested nested(*this);
    if (context_.in_parameters) fail("`await` cannot be used in parameters");
    auto* const await = open_and_advance<Wrapper>(Kind::await);
    await->argument = parse_unary();
    return close(await);
  }
  if (at(Token::less) && dialect_.typescript && !dialect_.jsx) {
    const Nested nested(*this);
    auto* const cast = open_and_advance<TypeCast>(Kind::type_cast);
    cast->type.begin = token_begin();
    if (!eat(Token::kw_const)) skip_type();
    cast->type.end = previous_end();
    expect_close_angle();
    cast->expression = parse_unary();
    return close(cast);
  }

  const std::uint32_t begin = token_begin();
  const bool starts_with_await = at_word("await");
  Node* const operand = parse_accesses(parse_primary(), begin);
  // Babel takes the next word for what is awaited.
  if (starts_with_await && !token().after_line_break && (at_word("as") || at_word("satisfies"))) {
    fail("`await` needs an async function around it");
  }
  if (!is_update_operator(token().kind) || token().after_line_break) return operand;
  auto* const update = open<Unary>(Kind::update, begin);
  update->op = token().kind;
  update->prefix = false;
  update->argument = operand;
  advance();
  check_unary(*close(update));
  return update;
}

void Parser::check_unary(const Unary& unary) {
  if (unary.kind == Kind::update) check_simple_target(*unary.argument, true);
  if (unary.op != Token::kw_delete) return;
  const auto* const member = as<Member>(unary.argument);
  if (member != nullptr && is(member->property, Kind::private_name))
    fail("a private field cannot be deleted", unary.span);
  if (context_.strict && is(unary.argument, Kind::identifier)) fail("strict code cannot delete a variable", unary.span);
}

}  // namespace vtc::js
