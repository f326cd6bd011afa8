#include <gtest/gtest.h>

#include <string>

#include "common/base/line_index.h"
#include "common/base/name_map.h"
#include "common/base/name_table.h"
#include "common/base/quote.h"
#include "common/base/text.h"

namespace vtc {
namespace {

TEST(Arena, ReusesItsMemoryAfterAReset) {
  Arena arena;
  const void* const first = arena.allocate(10);
  arena.allocate(std::size_t{1} << 20);
  arena.reset();
  EXPECT_EQ(arena.allocate(10), first);
}

TEST(NameMap, KeepsInsertionOrderPastTheScanLimit) {
  Arena arena;
  NameMap<int> map;
  for (int number = 0; number < 500; ++number) map.at(arena, arena.copy(std::to_string(number))) = number;
  int expected = 0;
  for (const auto& entry : map) EXPECT_EQ(*map.find(entry.name), expected++);
  EXPECT_EQ(expected, 500);
  EXPECT_FALSE(map.contains("500"));
}

TEST(NameTable, FindsOnlyItsNames) {
  constexpr NameTable table{{"area", "base", "br"}};
  EXPECT_EQ(table.index_of("br"), 2);
  EXPECT_FALSE(table.contains("bXse"));
  EXPECT_FALSE(table.contains(""));
}

TEST(LineIndex, CountsUtf16Units) {
  Arena arena;
  const LineIndex lines(arena, "a\r\n😀é<b>");
  EXPECT_EQ(lines.position(9), (Position{2, 4, 6}));
  EXPECT_EQ(lines.line(1).in(lines.text()), "a");
}

TEST(Text, FollowsJavaScript) {
  Arena arena;
  EXPECT_EQ(trim("\u00A0\uFEFF a\u200B\u3000\n"), "a\u200B");
  EXPECT_EQ(vtc::quoted(arena, "\b\x01\"é"), R"("\b\u0001\"é")");
  EXPECT_EQ(camelize(arena, "a-b--c-é"), "aB-C-é");
  EXPECT_EQ(hyphenate(arena, "FooBar:Baz"), "foo-bar:baz");
}

TEST(Text, EncodesAndDecodesEveryUtf8Length) {
  Arena arena;
  Buffer out(arena);
  for (const char32_t point : U"aé€😀") {
    if (point == 0) break;
    const std::size_t start = out.size();
    append_utf8(out, point);
    EXPECT_EQ(code_point_at(out.view(), start).value, point);
  }
  EXPECT_EQ(out.view(), "aé€😀");
}

}  // namespace
}  // namespace vtc
