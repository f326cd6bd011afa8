#include "common/base/scan.h"

#include <gtest/gtest.h>
#include <rapidjson/document.h>
#include <sys/mman.h>
#include <unistd.h>
#include <utf8/core.h>

#include <random>
#include <string>

#include "common/base/quote.h"
#include "common/base/text.h"
#include "common/base/utf8.h"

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

TEST(FindInFile, AgreesWithTheStandardSearch) {
  std::mt19937 random(1);
  for (int round = 0; round < 4000; ++round) {
    const std::string text = random_bytes(random, 200);
    const std::string part =
        round % 4 == 0 ? random_bytes(random, 6) : text.substr(random() % (text.size() + 1), random() % 80);
    for (std::size_t from = 0; from <= text.size() + 1; from += 1 + random() % 9)
      ASSERT_EQ(find_in_file(text, part, from), text.find(part, from));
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
    std::string copy(size + overrun, '?');
    ASSERT_EQ(copy_bytes(copy.data(), text), copy.data() + size);
    copy.resize(size);
    ASSERT_TRUE(is_same_name(copy, text) && copy == text);
    for (char& byte : copy) {
      ++byte;
      ASSERT_FALSE(is_same_name(copy, text));
      --byte;
    }
  }
}

TEST(Bytes, StayOutOfThePagesAroundAText) {
  const auto page = static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
  void* const pages = ::mmap(nullptr, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  char* const begin = static_cast<char*>(pages) + page;
  ASSERT_EQ(::mprotect(begin, page, PROT_READ | PROT_WRITE), 0);
  for (std::size_t index = 0; index < page; ++index) begin[index] = index % 23 == 0 ? '\n' : 'a';
  Arena arena;
  for (std::size_t size = 0; size < 70; ++size) {
    for (std::size_t gap = 0; gap < 70; ++gap) {
      for (const std::string_view text : {std::string_view(begin + gap, size), {begin + page - gap - size, size}}) {
        const std::string copy(text);
        ASSERT_EQ(arena.copy(text), copy);
        ASSERT_TRUE(is_same_name(text, copy));
        ASSERT_EQ(AnyOf<'\n'>::find(text), std::min(copy.find('\n'), size));
        ASSERT_EQ(AnyOf<'\n'>::occurs_in(text), contains(copy, '\n'));
        ASSERT_EQ(quoted(arena, text).size(), size + 2 + std::count(copy.begin(), copy.end(), '\n'));
      }
    }
  }
  ::munmap(pages, 3 * page);
}

TEST(Text, FindsTwoSpacesAsASearchDoes) {
  std::mt19937 random(3);
  for (int round = 0; round < 5000; ++round) {
    std::string text(random() % 60, 'a');
    for (char& byte : text) byte = random() % 7 == 0 ? ' ' : byte;
    if (round % 2 == 0 && !text.empty()) text[random() % text.size()] = '\n';
    const std::size_t from = random() % (text.size() + 1);
    ASSERT_EQ(find_two_spaces_or<byte_class::Control>(text, from),
              std::min({text.find("  ", from), text.find('\n', from), text.size()}))
        << text;
  }
}

TEST(Text, CountsTheUnitsThatItVisits) {
  constexpr std::string_view characters[] = {"a", "é", "汉", "😀"};
  std::mt19937 random(5);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (auto count = random() % 40; count > 0; --count) text += characters[random() % std::size(characters)];
    std::size_t units = 0;
    for_each_utf16_unit(text, [&units](char16_t /*unit*/) { ++units; });
    ASSERT_EQ(utf16_length(text), units) << text;
  }
}

TEST(Utf8, FindsWhatTheDecoderFinds) {
  constexpr std::string_view valid[] = {"a", "<p class>", "é", "汉", "字", "\uFFFD"};
  constexpr std::string_view rare[] = {
      "\x80",     "\xC3", "\xE6\xB1", "\xC0\x80", "\xE0\x80\x80",    "\xED\xA0\x80", "\xFF",
      "\xF0\x9F", "ก",    "힣",       "😀",        "\xF4\x90\x80\x80"};
  std::mt19937 random(4);
  for (int round = 0; round < 50'000; ++round) {
    std::string text;
    for (auto count = random() % 24; count > 0; --count) {
      text += random() % 20 == 0 ? rare[random() % std::size(rare)] : valid[random() % std::size(valid)];
    }
    ASSERT_EQ(find_invalid_utf8(text), utf8::find_invalid(text.begin(), text.end()) - text.begin()) << text;
  }
}

TEST(Quoted, ReadsBackAsTheSameText) {
  std::mt19937 random(2);
  Arena arena;
  for (int round = 0; round < 2000; ++round) {
    std::string text = random_bytes(random, round % 100 == 0 ? 20000 : 100, 128);
    if (round % 3 == 0) text.assign(random() % 1000, 'a');  // No rare escape cuts the widest path short.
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
