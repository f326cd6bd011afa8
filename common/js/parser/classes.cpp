#include "common/base/name_table.h"
#include "common/js/parser/parser.h"
#include "common/js/query.h"

namespace vtc::js {
namespace {

std::string_view private_name_of(const Node* key) {
  return is(key, Kind::private_name) ? name_of(as<Wrapper>(key)->argument) : std::string_view();
}

bool is_named(const Property& member, std::string_view name) { return !member.computed && key_of(member) == name; }

bool is_signature(const Property& member) {
  return is(member.value, Kind::method) && as<Function>(member.value)->body == nullptr;
}

// A getter and a setter may share a private name, once.
bool completes_accessor_pair(const Property& first, const Property& second) {
  return first.role >= PropertyRole::getter && second.role >= PropertyRole::getter && first.role != second.role &&
         first.is_static == second.is_static;
}

}  // namespace

Nodes Parser::parse_decorators() {
  Nodes decorators;
  while (dialect_.decorators && eat(Token::at)) {
    const Nested nested(*this);
    const std::uint32_t begin = token_begin();
    // No computed access: a `[` after a decorator starts the member's key.
    Node* decorator = parse_primary();
    while (at(Token::dot) || at(Token::open_paren) || (dialect_.typescript && at(Token::less))) {
      if (at(Token::less)) skip_type_arguments();
      decorator = eat(Token::dot) ? parse_member(decorator, begin, false) : parse_call(decorator, begin, false);
    }
    decorators.push_back(arena(), decorator);
  }
  return decorators;
}

Node* Parser::parse_class(Kind kind, Nodes decorators, bool needs_name) {
  const Nested nested(*this);
  const Restore octal(context_.overlooks_octal, context_.overlooks_octal || (follows_v8_ && !context_.strict));
  const Restore outer(context_.strict, true);
  auto* const node = open<Class>(kind);
  node->decorators = decorators;
  if (dialect_.typescript) eat_word("abstract");
  expect(Token::kw_class);
  if (needs_name || (at(Token::name) && !at_word("implements"))) node->name = parse_binding_name();
  if (node->name != nullptr && kind == Kind::class_declaration) declare(*node->name, Binding::lexical);
  skip_type_parameters();
  parse_class_heritage(*node);
  parse_class_body(*node);
  return close(node);
}

void Parser::parse_class_heritage(Class& node) {
  if (eat(Token::kw_extends)) {
    const std::uint32_t begin = token_begin();
    const Restore outer(pattern_only_, {});
    node.base = parse_accesses(parse_primary(), begin);
    reject_pattern_only_syntax();
    if (dialect_.typescript && at_open_angle()) skip_type_arguments();
  }
  if (!dialect_.typescript || !eat_word("implements")) return;
  do {
    skip_type_reference();
  } while (eat(Token::comma));
}

void Parser::parse_class_body(Class& node) {
  const std::size_t first_private_use = private_uses_.size();
  {
    const Restore outer(context_.in_class, true);
    for (expect(Token::open_brace); !closes(Token::close_brace);) {
      if (eat(Token::semicolon)) continue;
      if (Node* const member = parse_class_member(node)) node.members.push_back(arena(), member);
    }
  }
  // Babel leaves this check to the TypeScript compiler.
  if (!dialect_.typescript) check_constructors(node);
  resolve_private_names(node, first_private_use);
}

// Null for an index signature.
Node* Parser::parse_class_member(const Class& owner) {
  if (at_word("static") && peek().kind == Token::open_brace) return parse_static_block();
  auto* const member = open<Property>(Kind::class_member);
  member->decorators = parse_decorators();
  member->is_static = parse_member_modifiers();
  if (dialect_.typescript && at_bracketed_name_before(Token::colon)) {
    skip_index_signature();
    if (!eat(Token::comma)) end_statement();
    return nullptr;
  }

  Function prefix;
  const bool has_prefix = parse_method_prefix(*member, prefix);
  parse_key(*member);
  if (dialect_.typescript) eat(Token::question);
  const bool is_method = has_prefix || at(Token::open_paren) || (dialect_.typescript && at(Token::less));
  const bool is_constructor = is_named(*member, "constructor") && !(member->is_static && is_method);
  if ((is_constructor && (has_prefix || !is_method)) || (member->is_static && is_named(*member, "prototype")) ||
      private_name_of(member->key) == "constructor") {
    fail("a member of this kind cannot have this name", member->key->span);
  }
  if (is_method) {
    parse_method(*member, prefix, is_constructor ? Parameters::constructor : Parameters::function,
                 is_constructor && owner.base != nullptr);
  } else {
    parse_field(*member);
  }
  return close(member);
}

bool Parser::at_type_modifier() const {
  static constexpr NameTable modifiers{
      {"abstract", "declare", "override", "private", "protected", "public", "readonly"}};
  return dialect_.typescript && at(Token::name) && modifiers.contains(token().text);
}

// True if `static` is among them.
bool Parser::parse_member_modifiers() {
  bool is_static = false;
  while ((at_word("static") && !is_static) || at_type_modifier() || (dialect_.decorators && at_word("accessor"))) {
    const Lexeme next = peek();
    if (!starts_key(next) && next.kind != Token::star) break;
    if (next.after_line_break && !at_word("static")) break;
    is_static |= at_word("static");
    advance();
  }
  return is_static;
}

Node* Parser::parse_static_block() {
  const Restore outer(context_, context_.for_initializer());
  const OpenScope scope(context_, true);
  auto* const block = open_and_advance<Block>(Kind::static_block);
  advance();
  parse_statements(*block, Token::close_brace);
  return close(block);
}

void Parser::parse_field(Property& field) {
  if (dialect_.typescript && !token().after_line_break) eat(Token::bang);
  skip_annotation();
  if (eat(Token::assign)) {
    const Restore outer(context_, context_.for_initializer());
    // Babel takes `await` for a name here, and so does V8 unless the field is static.
    context_.bans_await = field.is_static && follows_v8_;
    field.value = parse_assignment();
  }
  end_statement();
}

void Parser::check_constructors(const Class& node) {
  bool found = false;
  for (const Node* item : node.members) {
    const auto* const member = as<Property>(item);
    if (member == nullptr || member->is_static || !is_named(*member, "constructor") || is_signature(*member)) continue;
    if (std::exchange(found, true)) fail("a class has only one constructor", member->key->span);
  }
}

// Takes the names that this class declares off the list of uses.
void Parser::resolve_private_names(const Class& node, std::size_t first_use) {
  struct Declared {
    const Property* first;
    int count;
  };
  NameMap<Declared> declared;
  for (const Node* item : node.members) {
    const auto* const member = as<Property>(item);
    if (member == nullptr || !is(member->key, Kind::private_name) || is_signature(*member)) continue;
    Declared& entry = declared.at(arena(), private_name_of(member->key));
    if (++entry.count == 1) {
      entry.first = member;
    } else if (entry.count > 2 || !completes_accessor_pair(*entry.first, *member)) {
      fail("this private name is declared twice", member->key->span);
    }
  }
  Node** const unresolved_end =
      std::remove_if(private_uses_.begin() + first_use, private_uses_.end(),
                     [&declared](const Node* use) { return declared.contains(private_name_of(use)); });
  private_uses_.truncate(static_cast<std::size_t>(unresolved_end - private_uses_.begin()));
  if (!context_.in_class && !private_uses_.empty())
    fail("no class declares this private name", private_uses_.front()->span);
}

}  // namespace vtc::js
