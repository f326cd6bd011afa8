#include "common/base/scan.h"

#include <gtest/gtest.h>
#include <rapidjson/document.h>

#include <random>
#include <string>

#include "common/base/quote.h"

namespace vtc {
namespace {

// Mostly letters, with a varying share of any other byte.
std::string random_bytes(std::mt19937& random, std::size_t longest, unsigned byte_limit = 256) {
  std::string text(random() % longest, 'a');
  const std::size_t rarity = 1 + random() % 40;
  for (char& byte : text) byte = random() % rarity == 0 ? static_cast<char>(random() % byte_limit) : byte;
  return text;
}

template <class Tested>
void expect_vector_and_portable_scans_to_agree() {
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const std::string text = random_bytes(random, 80);
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at <= end; ++at) {
      const char* const expected = Tested::find_portable(at, end);
      ASSERT_EQ(Tested::find(at, end), expected);
      ASSERT_EQ(Tested::occurs_in({at, static_cast<std::size_t>(end - at)}), expected != end);
    }
  }
}

TEST(Scanner, VectorAndPortableScansAgree) {
  using namespace byte_class;
  expect_vector_and_portable_scans_to_agree<AnyOf<'<', '&', '\xE2'>>();
  expect_vector_and_portable_scans_to_agree<Scanner<Control, HtmlSpace, Range<'<', '>'>>>();
  expect_vector_and_portable_scans_to_agree<AnyBut<NamePart, NonAscii>>();
}

TEST(Bytes, CopyAndCompareEveryByteOfAnySize) {
  for (std::size_t size = 0; size < 70; ++size) {
    std::string text(size, 0);
    for (std::size_t index = 0; index < size; ++index) text[index] = static_cast<char>('0' + index);
    std::string copy(size, '?');
    ASSERT_EQ(copy_bytes(copy.data(), text), copy.data() + size);
    ASSERT_TRUE(is_same_name(copy, text) && copy == text);
    for (char& byte : copy) {
      ++byte;
      ASSERT_FALSE(is_same_name(copy, text));
      --byte;
    }
  }
}

TEST(Quoted, ReadsBackAsTheSameText) {
  std::mt19937 random(2);
  Arena arena;
  for (int round = 0; round < 2000; ++round) {
    std::string text = random_bytes(random, round % 100 == 0 ? 20000 : 100, 128);
    for (char& byte : text) byte = random() % 4 == 0 ? "\"\\\n"[random() % 3] : byte;
    const std::string_view json = quoted(arena, std::string_view(text));
    rapidjson::Document document;
    ASSERT_TRUE(document.Parse(json.data(), json.size()).IsString());
    ASSERT_EQ(std::string(document.GetString(), document.GetStringLength()), text);
    arena.reset();
  }
}

}  // namespace
}  // namespace vtc
