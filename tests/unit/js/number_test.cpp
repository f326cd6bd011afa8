#include "common/js/number.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <bit>
#include <cmath>

namespace vtc::js {
namespace {

std::string_view printed(double number, Arena& arena) {
  Buffer out(arena);
  append_number(out, number);
  return out.view();
}

TEST(JsNumber, SwitchesToAnExponentWhereJavaScriptDoes) {
  Arena arena;
  EXPECT_EQ(printed(1e20, arena), "100000000000000000000");
  EXPECT_EQ(printed(1.5e21, arena), "1.5e+21");
  EXPECT_EQ(printed(1e-6, arena), "0.000001");
  EXPECT_EQ(printed(-1e-7, arena), "-1e-7");
  EXPECT_EQ(printed(-0.0, arena), "0");
}

TEST(JsNumber, ReadsOnlyWhatNumberAccepts) {
  Arena arena;
  EXPECT_EQ(parse_number(" 0b101\n", arena), 5);
  EXPECT_EQ(parse_number("0o777", arena), 511);
  EXPECT_EQ(parse_number("", arena), 0);
  EXPECT_EQ(parse_number("-Infinity", arena), -INFINITY);
  for (const std::string_view text : {"inf", "0x", "-0x1", "0x1p3", "1e", "1_0", "0b2", "."}) {
    EXPECT_TRUE(std::isnan(parse_number(text, arena))) << text;
  }
  EXPECT_EQ(number_literal_value("010", arena), 8);
  EXPECT_EQ(number_literal_value("019", arena), 19);
  EXPECT_EQ(number_literal_value("1_000.5", arena), 1000.5);
}

RC_GTEST_PROP(JsNumber, ReadsBackWhatItPrints, (std::uint64_t bits)) {
  const auto number = std::bit_cast<double>(bits * 0x9E3779B97F4A7C15U);
  RC_PRE(!std::isnan(number));
  Arena arena;
  RC_ASSERT(parse_number(printed(number, arena), arena) == number);
}

}  // namespace
}  // namespace vtc::js
