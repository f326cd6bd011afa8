#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "common/base/line_index.h"
#include "common/base/name_map.h"
#include "common/base/name_table.h"
#include "common/base/quote.h"
#include "common/base/text.h"
#include "common/base/text_index.h"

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

std::string random_text(std::minstd_rand& random, std::size_t most_pieces, std::span<const std::string_view> pieces) {
  std::string text;
  for (auto count = 1 + random() % most_pieces; count > 0; --count) text += pieces[random() % pieces.size()];
  return text;
}

TEST(BranchlessNameTable, AgreesWithASearch) {
  static constexpr BranchlessNameTable table{{"a", "b", "ab", "aab", "abb", "abbb", "abab", "aaaaaaaaaaaaaab", "ba"}};
  constexpr std::string_view pieces[] = {"a", "b", "aaaaaaa"};
  std::minstd_rand random(1);
  for (int round = 0; round < 5000; ++round) {
    const std::string name = random_text(random, 5, pieces);
    const auto* const found = std::find(table.names().begin(), table.names().end(), name);
    ASSERT_EQ(table.position_of(name), found == table.names().end() ? 0 : found - table.names().begin() + 1) << name;
  }
}

TEST(PackedName, EqualsOnlyItsWord) {
  const std::string text = "v-models";
  for (std::size_t size = 1; size <= text.size(); ++size) {
    const PackedName name(std::string_view(text).substr(0, size));
    EXPECT_EQ(name == "v-model", size == 7);
    EXPECT_EQ(name == "v-", size == 2);
  }
}

TEST(TextIndex, FindsWhatASearchFinds) {
  constexpr std::string_view pieces[] = {"a", "b", "c", "$on", "é"};
  std::minstd_rand random(2);
  Arena arena;
  for (int round = 0; round < 5000; ++round, arena.reset()) {
    const std::string text = random_text(random, 60, pieces);
    const std::string part = random_text(random, 5, pieces);
    ASSERT_EQ(TextIndex(text, arena).find(part), text.find(part)) << text << ' ' << part;
  }
}

TEST(LineIndex, AgreesWithACountFromTheStartInAnyOrder) {
  constexpr std::string_view pieces[] = {"a", "a", "é", "😀", "\n", "\r\n", "                              "};
  std::minstd_rand random(3);
  Arena arena;
  for (int round = 0; round < 200; ++round, arena.reset()) {
    std::string text;
    std::vector<std::pair<std::uint32_t, Position>> places;
    for (Position next{1, 1, 0}; text.size() < 700;) {
      places.emplace_back(text.size(), next);
      const std::string_view piece = pieces[random() % std::size(pieces)];
      const auto units =
          static_cast<std::uint32_t>(static_cast<unsigned char>(piece.front()) > 127 ? piece.size() / 2 : piece.size());
      next = piece.ends_with('\n') ? Position{next.line + 1, 1, next.offset + units}
                                   : Position{next.line, next.column + units, next.offset + units};
      text += piece;
    }
    std::shuffle(places.begin(), places.end(), random);
    const LineIndex lines(arena, text);
    for (const auto& [offset, position] : places) ASSERT_EQ(lines.position(offset), position) << text;
  }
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
