#include "compilers/v2/syntax/common_expression.h"

#include <gtest/gtest.h>

#include <random>
#include <string>

#include "common/js/parse.h"

namespace vtc::v2 {
namespace {

TEST(CommonExpression, KnowsEverydayCode) {
  for (const std::string_view code :
       {"a", "a.b[0].c", "!a && (b || c.d === 'e')", "a ? -1.5 : b(c, d)", "open = !open", "[a, { 'b-c': d, e, [f]: g }, ]",
        "`a${b + 1}c`", "\n  a +\n  b\n", "$emit('a', $event.target.value)"}) {
    EXPECT_TRUE(is_common_expression(code)) << code;
  }
}

TEST(CommonExpression, NeverAcceptsWhatTheParserRejects) {
  constexpr std::string_view pieces[] = {
      "a", "a", "a", "b1", "let", "if", "this", "async", "__proto__:a", "0", "1", "e", "n",  "'s'", "'", "`", "${",
      "(", ")", "[", "]",  "{",   "}",  "{a:",  ",",     ".",           ":", "?", "=", "==", "!",   "<", ">", "+",
      "-", "*", "/", "&",  "|",   " ",  "\n",   "\\",    "é",           ";", "()", "[a]", ".a"};
  std::minstd_rand random(1);
  Arena arena;
  int accepted = 0;
  for (int round = 0; round < 400'000; ++round) {
    std::string code;
    for (auto count = 1 + random() % 7; count > 0; --count) code += pieces[random() % std::size(pieces)];
    arena.reset();
    if (is_common_name(code)) {
      ASSERT_NE(js::parse(code, js::Goal::variable_name, {}, arena).root, nullptr) << code;
    }
    if (!is_common_expression(code)) continue;
    ++accepted;
    ASSERT_NE(js::parse(code, js::Goal::returned, {}, arena).root, nullptr) << code;
  }
  EXPECT_GT(accepted, 10'000);
}

}  // namespace
}  // namespace vtc::v2
