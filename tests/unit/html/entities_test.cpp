#include "common/html/entities.h"

#include <gtest/gtest.h>

namespace vtc::html {
namespace {

TEST(Entities, DecodeInTextAsTheStandardSays) {
  Arena arena;
  EXPECT_EQ(decode_text(arena, "&copy=1 &notit; &#128; &#x1F600;"), "©=1 ¬it; € 😀");
  EXPECT_EQ(decode_text(arena, "&#0; &#xD800; &#99999999999;"), "\uFFFD \uFFFD \uFFFD");
  EXPECT_EQ(decode_text(arena, "a && b &unknown; &#;"), "a && b &unknown; &#;");
}

TEST(Entities, DecodeInAttributesAsEachVersionDoes) {
  Arena arena;
  constexpr std::string_view value = "&copy;&#65;&lt;&#39;&#10;?a&copy=1";
  EXPECT_EQ(decode_vue3_attribute(arena, value), "©A<'\n?a&copy=1");
  EXPECT_EQ(decode_vue2_attribute(arena, value, false), "&copy;&#65;<'&#10;?a&copy=1");
  EXPECT_EQ(decode_vue2_attribute(arena, value, true), "&copy;&#65;<'\n?a&copy=1");
}

}  // namespace
}  // namespace vtc::html
