#include "common/js/fold.h"

#include <gtest/gtest.h>

#include <string>

// What the folder computes is compared with V8 by the oracle tests. These cover where it must stop.
namespace vtc::js {
namespace {

TEST(JsFold, GivesNoValueForAnythingThatWouldRun) {
  for (const std::string_view code : {"f()", "(() => 1)()", "this", "a", "[a]", "t`x`", "({ get a() { return 1 } })",
                                      "'a'.big", "({ toString: 1 }) + ''", "1n + 1", "a = 1", "1 && f()"}) {
    Arena arena;
    EXPECT_FALSE(fold(code, arena).has_value()) << code;
  }
}

TEST(JsFold, NeedsNoValueForABranchThatIsNotTaken) {
  for (const std::string_view code : {"1 ? 7 : f()", "0 ? f() : 7", "7 || f()", "7 ?? f()", "(0 && f()) + 7"}) {
    Arena arena;
    EXPECT_EQ(fold(code, arena).value_or(Value{}).number, 7) << code;
  }
}

TEST(JsFold, JoinsALongChainOfStrings) {
  constexpr std::size_t length = 150'000;
  std::string code = "''";
  for (std::size_t count = 0; count < length; ++count) code += "+'ab'";
  Arena arena;
  EXPECT_EQ(fold(code, arena).value_or(Value{}).text.size(), 2 * length);
}

}  // namespace
}  // namespace vtc::js
