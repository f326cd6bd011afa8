#include "common/sfc/cut.h"

#include <gmock/gmock.h>

namespace vtc::sfc {
namespace {

constexpr Toolchain toolchains[] = {Toolchain::vue2, Toolchain::vue3};

TEST(Cut, GivesTheTextThatEachToolchainGives) {
  constexpr struct {
    std::string_view name, file, vue2, vue3;
  } cases[] = {
      {"indented", "<template>\n  <a>\n    x\n  </a>\n</template>", "\n<a>\n  x\n</a>\n", "\n  <a>\n    x\n  </a>\n"},
      {"CRLF", "<template>\r\n  <a/>\r\n</template>", "\n<a/>\n", "\r\n  <a/>\r\n"},
      {"unindented CRLF", "<template>\r\n<a/>\r\n</template>", "\r\n<a/>\r\n", "\r\n<a/>\r\n"},
      {"mixed indents", "<template>\n\t<a>\n  </a>\n</template>", "\n\t<a>\n  </a>\n", "\n\t<a>\n  </a>\n"},
      {"two templates", "<template><a/></template><template><b/></template>", "<b/>", "<a/>"},
      {"nested template", "<template><template></template></template>", "<template></template>",
       "<template></template>"},
      {"end tag in a string", R"(<template>{{ "</template>" }}</template>)", R"({{ ")", R"({{ "</template>" }})"},
      {"never closed", "<template><a></a>", "<a></a>", ""},
      {"after other blocks", "<!-- c --><style>a{}</style><i18n>{}</i18n><template lang='html'><a/></template>", "<a/>",
       "<a/>"},
  };
  for (const auto& row : cases) {
    SCOPED_TRACE(row.name);
    Arena arena;
    EXPECT_EQ(cut_template(row.file, {Form::Kind::component}, Toolchain::vue2, arena).source.text(), row.vue2);
    EXPECT_EQ(cut_template(row.file, {Form::Kind::component}, Toolchain::vue3, arena).source.text(), row.vue3);
  }
}

TEST(Cut, MapsEveryVisibleByteBackToTheFile) {
  constexpr std::string_view file = "<script>a</script>\r\n<template>\r\n  <p>\r\n \r\n    é\r\n  </p>\r\n</template>";
  for (const Toolchain toolchain : toolchains) {
    Arena arena;
    const TemplateText source = cut_template(file, {Form::Kind::component}, toolchain, arena).source;
    ASSERT_THAT(source.text(), testing::HasSubstr("é"));
    for (std::uint32_t offset = 0; offset < source.text().size(); ++offset) {
      if (source.text()[offset] == '\n') continue;
      EXPECT_EQ(file[source.file_offset(offset)], source.text()[offset]) << offset;
    }
  }
}

TEST(Cut, NamesTheCauseWhenThereIsNoTemplate) {
  constexpr struct {
    std::string_view file, cause;
  } cases[] = {
      {"", "empty"},
      {"<template lang=\"haml\">p x</template>", "haml"},
      {"<template src=\"./a.html\"></template>", "./a.html"},
      {"<script>export default {}</script>", "render function"},
      {"<Template><a/></Template>", "letter case"},
  };
  for (const Toolchain toolchain : toolchains) {
    for (const auto& row : cases) {
      Arena arena;
      EXPECT_THAT(cut_template(row.file, {Form::Kind::component}, toolchain, arena).skip_reason.value_or(""),
                  testing::HasSubstr(row.cause));
    }
  }
}

TEST(Split, FindsEveryKindOfBlock) {
  constexpr std::string_view file =
      "<script setup lang=\"ts\">a < b</script><script>c</script><template><a/></template>"
      "<style scoped>d</style><style>e</style><docs>f</docs>";
  for (const Toolchain toolchain : toolchains) {
    Arena arena;
    Diagnostics diagnostics(arena);
    const Component component = split(file, toolchain, arena, diagnostics);
    EXPECT_TRUE(diagnostics.errors().empty());
    EXPECT_TRUE(component.is_typescript());
    EXPECT_EQ(component.script_setup.value_or(Block{}).content.in(file), "a < b");
    EXPECT_EQ(component.script.value_or(Block{}).content.in(file), "c");
    ASSERT_EQ(component.styles.size(), 2U);
    EXPECT_TRUE(component.styles.front().has("scoped"));
    ASSERT_EQ(component.custom_blocks.size(), 1U);
    EXPECT_EQ(component.custom_blocks.front().tag, "docs");
  }
}

TEST(Paths, HaveTheirExtensionInAnyLetterCase) {
  EXPECT_TRUE(is_component_path("src/App.VUE"));
  EXPECT_TRUE(is_template_path("row.Html"));
  EXPECT_FALSE(is_component_path("row.html"));
  EXPECT_FALSE(is_template_path("vue"));
}

}  // namespace
}  // namespace vtc::sfc
