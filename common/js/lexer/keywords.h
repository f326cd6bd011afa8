#pragma once

#include "common/base/name_table.h"
#include "common/js/token.h"

namespace vtc::js {

// In the order of their tokens.
inline constexpr NameTable keywords{{"break",   "case",   "catch",    "class", "const",  "continue", "debugger",
                                     "default", "delete", "do",       "else",  "export", "extends",  "false",
                                     "finally", "for",    "function", "if",    "import", "in",       "instanceof",
                                     "new",     "null",   "return",   "super", "switch", "this",     "throw",
                                     "true",    "try",    "typeof",   "var",   "void",   "while",    "with"}};

// Token::name for any word that is no keyword.
constexpr Token word_token(std::string_view word) {
  return static_cast<Token>(static_cast<int>(Token::kw_break) + keywords.index_of(word));
}
constexpr bool is_keyword(std::string_view word) { return keywords.contains(word); }
static_assert(word_token("with") == Token::kw_with && word_token("x") == Token::name);

// Names that some contexts reserve.
inline constexpr NameTable restricted_words{{"arguments", "await", "enum", "eval", "implements", "interface", "let",
                                             "package", "private", "protected", "public", "static", "yield"}};

}  // namespace vtc::js
