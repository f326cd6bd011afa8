#include "analysis/project/script/type_members.h"

#include "common/js/lexer/characters.h"
#include "common/js/lexer/lexer.h"

namespace vtc::project {
namespace {

int depth_change(js::Token token) {
  using enum js::Token;
  if (token == open_brace || token == open_paren || token == open_bracket || token == less) return 1;
  if (token == shift_right) return -2;
  return token == close_brace || token == close_paren || token == close_bracket || token == greater ? -1 : 0;
}

bool is_member_separator(js::Token token) {
  return token == js::Token::open_brace || token == js::Token::semicolon || token == js::Token::comma;
}

// At the parenthesis of a call signature: takes the strings in the type of its first parameter.
void take_event_names(js::Lexer& lexer, List<std::string_view>& names, Arena& arena) {
  lexer.advance();
  while (lexer.at(js::Token::name) || lexer.at(js::Token::colon) || lexer.at(js::Token::pipe) ||
         lexer.at(js::Token::string)) {
    if (lexer.at(js::Token::string)) names.push_back(arena, lexer.token().text);
    lexer.advance();
  }
}

}  // namespace

TypeMembers type_members(std::string_view type, Arena& arena) {
  static constexpr char zeros[js::padding] = {};
  const std::string_view text = arena.concat({type, {zeros, js::padding}}).substr(0, type.size());
  js::Lexer lexer({text, text}, false, arena);
  TypeMembers members{.is_complete = type.ends_with('}') || type.ends_with("};")};
  js::Token previous = js::Token::end;
  for (int depth = 0; !lexer.at(js::Token::end);) {
    const js::Lexeme token = lexer.token();
    const bool starts_member = depth == 1 && (is_member_separator(previous) || token.after_line_break);
    if (depth == 0 && (token.kind == js::Token::kw_extends || token.kind == js::Token::ampersand))
      members.is_complete = false;
    depth += depth_change(token.kind);
    if (starts_member && token.kind == js::Token::open_paren) {
      take_event_names(lexer, members.names, arena);
      continue;
    }
    lexer.advance();
    const bool is_key = lexer.at(js::Token::colon) || lexer.at(js::Token::question) || lexer.at(js::Token::open_paren);
    if (starts_member && is_key && !token.text.empty()) members.names.push_back(arena, token.text);
    if (token.text != "readonly") previous = token.kind;
  }
  members.is_complete &= !lexer.failed();
  return members;
}

}  // namespace vtc::project
