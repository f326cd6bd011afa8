#include "common/js/common_expression.h"

#include <gtest/gtest.h>

#include <random>
#include <string>

#include "common/js/identifiers.h"
#include "common/js/parse.h"
#include "common/js/query.h"

namespace vtc::js {
namespace {

TEST(CommonExpression, KnowsEverydayCode) {
  for (const std::string_view code :
       {"a", "a.b[0].c", "!a && (b || c.d === 'e')", "a ? -1.5 : b(c, d)", "open = !open",
        "[a, { 'b-c': d, e, [f]: g }, ]", "`a${b + 1}c`", "\n  a +\n  b\n", "$emit('a', $event.target.value)"}) {
    EXPECT_TRUE(is_common_expression(code)) << code;
  }
}

CommonName::Role role_of(const IdentifierUse& use) {
  using enum CommonName::Role;
  if (use.is_reference) return use.is_shorthand ? shorthand : variable;
  return use.is_in_call_or_member ? member : member_in_optional_chain;
}

void expect_to_agree_with_the_tree(const std::string& code, const CommonExpression& common, Arena& arena) {
  const Node* const root = parse(code, Goal::parenthesized, template_dialect, arena).root;
  ASSERT_NE(root, nullptr) << code;
  EXPECT_EQ(common.is_path, is_path(root)) << code;
  const List<IdentifierUse> uses = find_identifiers(*root, arena).uses;
  ASSERT_EQ(common.names.size(), uses.size()) << code;
  for (std::size_t index = 0; index < uses.size(); ++index) {
    EXPECT_EQ(common.names[index].span, uses[index].node->span) << code;
    EXPECT_EQ(common.names[index].role, role_of(uses[index])) << code;
  }
}

TEST(CommonExpression, NeverAcceptsWhatTheParserRejects) {
  constexpr std::string_view pieces[] = {
      "a",   "a",  "a",  "b1", "let", "if", "this", "async", "__proto__:a", "0",  "1",   "e",        "n",
      "'s'", "'",  "`",  "${", "(",   ")",  "[",    "]",     "{",           "}",  "{a:", ",",        ".",
      ":",   "?",  "=",  "==", "!",   "<",  ">",    "+",     "-",           "*",  "/",   "&",        "|",
      " ",   "\n", "\\", "é",  ";",   "()", "[a]",  ".a",    "?.a",         "??", "||",  "undefined"};
  std::minstd_rand random(1);
  Arena arena;
  int accepted = 0;
  for (int round = 0; round < 400'000; ++round) {
    std::string code;
    for (auto count = 1 + random() % 7; count > 0; --count) code += pieces[random() % std::size(pieces)];
    arena.reset();
    if (is_common_name(code)) {
      ASSERT_NE(parse(code, Goal::variable_name, {}, arena).root, nullptr) << code;
    }
    if (const CommonExpression* common = read_common_expression(code, arena))
      expect_to_agree_with_the_tree(code, *common, arena);
    if (!is_common_expression(code)) continue;
    ++accepted;
    ASSERT_NE(parse(code, Goal::returned, {}, arena).root, nullptr) << code;
  }
  EXPECT_GT(accepted, 10'000);
}

}  // namespace
}  // namespace vtc::js
