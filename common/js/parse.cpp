#include "common/js/parse.h"

#include "common/base/scan.h"
#include "common/js/lexer/characters.h"
#include "common/js/lexer/keywords.h"
#include "common/js/parser/parser.h"

namespace vtc::js {
namespace {

struct Surroundings {
  std::string_view before;
  std::string_view after;
};

Surroundings surroundings_of(Goal goal) {
  switch (goal) {
    case Goal::parenthesized: return {"(", ")"};
    case Goal::arrow_parameters: return {"(", ")=>{}"};
    case Goal::returned: return {"return ", ""};
    case Goal::variable_name: return {"var ", "=_"};
    case Goal::function_parameters: return {"(", "\n)"};
    default: return {};
  }
}

// Such as `item.owner.name`, which is what most templates hold.
bool is_plain_path(std::string_view code) {
  if (code.empty() || AnyBut<byte_class::NamePart, byte_class::OneOf<'.'>>::occurs_in(code)) return false;
  bool starts_name = true;
  for (const char byte : code) {
    if (starts_name && !is_ascii_name_start(byte)) return false;
    starts_name = byte == '.';
  }
  const std::string_view first = code.substr(0, AnyOf<'.'>::find(code));
  return !starts_name && !is_keyword(first) && !restricted_words.contains(first);
}

Node* build_plain_path(std::string_view code, Arena& arena, std::uint32_t origin) {
  Node* path = nullptr;
  for (std::size_t begin = 0; begin < code.size();) {
    std::size_t end = begin;
    while (end < code.size() && code[end] != '.') ++end;
    auto* const name = arena.make<Identifier>();
    name->kind = Kind::identifier;
    name->span = make_span(origin + begin, origin + end);
    name->name = code.substr(begin, end - begin);
    begin = end + 1;
    if (path == nullptr) {
      path = name;
      continue;
    }
    auto* const member = arena.make<Member>();
    member->kind = Kind::member;
    member->span = {origin, name->span.end};
    member->object = path;
    member->property = name;
    path = member;
  }
  return path;
}

const Node* program_returning(Node* value, Arena& arena) {
  auto* const statement = arena.make<Wrapper>();
  statement->kind = Kind::return_statement;
  statement->argument = value;
  auto* const program = arena.make<Block>();
  program->kind = Kind::program;
  program->span = statement->span = value->span;
  program->statements.push_back(arena, statement);
  return program;
}

}  // namespace

ParseResult parse(std::string_view code, Goal goal, Dialect dialect, Arena& arena, std::uint32_t origin) {
  if ((goal <= Goal::parenthesized || goal == Goal::returned) && is_plain_path(code)) {
    Node* const path = build_plain_path(arena.copy(code), arena, origin);
    path->parenthesized = goal == Goal::parenthesized;
    return {.root = goal == Goal::returned ? program_returning(path, arena) : path};
  }
  const Surroundings around = surroundings_of(goal);
  static constexpr char zeros[padding] = {};
  std::string_view text = arena.concat({around.before, code, around.after, {zeros, padding}});
  text.remove_suffix(padding);
  return Parser({text, text.substr(around.before.size(), code.size()), origin}, goal, dialect, arena).run();
}

}  // namespace vtc::js
