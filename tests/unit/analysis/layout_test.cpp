#include <gmock/gmock.h>

#include "analysis/project/layout/find_apps.h"
#include "analysis/project/layout/import_spelling.h"
#include "analysis/project/layout/imports.h"
#include "analysis/project/layout/version_range.h"
#include "tests/unit/memory_files.h"

namespace vtc::project {
namespace {

using testing::HasSubstr;

class Layout : public testing::Test, public MemoryFiles {
 public:
  Layout() {
    files = {
        {"/shop/package.json", R"({"dependencies": {"vue": "^2.7.0", "vuex": "<4", "a": "latest", "b": "~0.3.1"}})"},
        {importer, ""},
        {"/shop/src/views/parts.js", ""},
        {"/shop/src/util/index.js", ""},
        {"/shop/src/util/money.ts", ""},
        {"/shop/src/Field.vue", ""},
    };
  }

  AppLayout app() const { return find_apps({importer}, *this).layouts.front(); }
  ImportTarget resolve(std::string_view request) const { return resolve_import(request, importer, app(), *this); }
  std::string spell(std::string_view target, std::vector<std::string_view> existing = {}) const {
    return spell_import(target, importer, existing, app(), *this);
  }

  std::string importer = "/shop/src/views/Home.vue";
};

TEST(VersionRange, GivesTheMajorsThatItAllows) {
  constexpr int any = Majors::unbounded;
  const std::pair<std::string_view, Majors> ranges[] = {
      {"^2.6.14", {2, 2}},  {"~ 3.1", {3, 3}},   {"=v2.7.16", {2, 2}},     {"2.x || 3.x", {2, 3}},
      {"<3", {0, 2}},       {"<3.1", {0, 3}},    {"<=3", {0, 3}},          {">2", {3, any}},
      {">2.6", {2, any}},   {"1.2 - 3", {1, 3}}, {">= 2 < 4.0.0", {2, 3}}, {"npm:@a/b@^4.0.0-rc.1", {4, 4}},
      {"latest", {0, any}}, {"a/b#2", {0, any}}, {"", {0, any}},           {"99999999999", {0, any}},
  };
  for (const auto& [range, majors] : ranges) EXPECT_EQ(majors_of(range), majors) << range;
}

TEST_F(Layout, KeepsEachDependencyWithItsMajor) {
  EXPECT_EQ(app().dependencies.at("vuex").range, "<4");
  EXPECT_EQ(app().major_of("vuex"), 3);
  EXPECT_EQ(app().major_of("b"), 0);
  EXPECT_EQ(app().major_of("a"), std::nullopt);
  files["/shop/node_modules/a/package.json"] = R"({"version": "7.0.1"})";
  EXPECT_EQ(app().major_of("a"), 7);
}

TEST_F(Layout, ResolvesWhatABundlerWould) {
  EXPECT_EQ(resolve("./parts").file, "/shop/src/views/parts.js");
  EXPECT_EQ(resolve("../util").file, "/shop/src/util/index.js");
  EXPECT_EQ(resolve("../util/money.js").file, "/shop/src/util/money.ts");
  EXPECT_EQ(resolve("@/Field.vue?vue&type=script").file, "/shop/src/Field.vue");
  EXPECT_EQ(resolve("./parts/").file, "");
}

TEST_F(Layout, TellsALibraryFromAMissingFile) {
  files["/shop/jsconfig.json"] = R"({"compilerOptions": {"paths": {"#/*": ["./src/*"]}}})";
  EXPECT_TRUE(resolve("vuex/dist/logger").is_library);
  EXPECT_TRUE(resolve("@kit/field").is_library);
  for (const std::string_view request : {"./gone", "@/gone", "#/gone"}) EXPECT_FALSE(resolve(request).is_library);
}

TEST_F(Layout, EndsOnAliasesAndHelpersThatNeverDo) {
  files["/shop/vue.config.js"] = "exports.alias = { x: 'y', y: 'x' }";
  EXPECT_EQ(resolve("x/z").file, "");
  EXPECT_TRUE(app().unread.empty());
  files["/shop/vue.config.js"] = "const f = (n) => ({ ...f(n), ...f(n) })\nexports.alias = f(1)";
  const AppLayout endless = app();
  ASSERT_EQ(endless.unread.size(), 1U);
  EXPECT_THAT(endless.unread[0].cause, HasSubstr("over the limit"));
}

TEST_F(Layout, SpellsARelativeImport) {
  EXPECT_EQ(spell("/shop/src/views/parts.js"), "./parts");
  EXPECT_EQ(spell("/shop/src/util/index.js"), "../util");
  EXPECT_EQ(spell("/shop/src/Field.vue"), "../Field.vue");
  EXPECT_EQ(spell("/shop/src/new.js"), "../new");
  EXPECT_EQ(spell("/shop/src/util/money.ts", {"./parts.js"}), "../util/money.js");
}

TEST_F(Layout, KeepsAnExtensionWithoutWhichAnotherFileWouldBeFound) {
  files["/shop/src/util.js"] = "";
  EXPECT_EQ(spell("/shop/src/util/index.js"), "../util/index");
}

TEST_F(Layout, SpellsThroughAnAliasOfTheBundlerUnlessTheFileDoesNot) {
  files["/shop/vue.config.js"] = "";
  EXPECT_EQ(spell("/shop/src/util/money.ts"), "@/util/money");
  EXPECT_EQ(spell("/shop/src/util/money.ts", {"vuex", "../Field.vue"}), "../util/money");
  EXPECT_EQ(spell("/shop/src/views/parts.js"), "./parts");
  EXPECT_EQ(spell("/shop/src/views/parts.js", {"@/Field.vue"}), "@/views/parts");
}

TEST_F(Layout, SpellsThroughAnAliasOfTheEditorOnlyIfTheFileDoes) {
  files["/shop/jsconfig.json"] = R"({"compilerOptions": {"paths": {"~/*": ["./src/*"]}}})";
  EXPECT_EQ(spell("/shop/src/util/index.js"), "../util");
  EXPECT_EQ(spell("/shop/src/util/index.js", {"~/Field.vue"}), "~/util");
  EXPECT_EQ(spell("/shop/src/util/index.js", {"@/Field.vue"}), "@/util");
}

TEST_F(Layout, FindsTheCallersOfAPackageThroughOthers) {
  files["/package.json"] = R"({"workspaces": ["*", "!old"]})";
  files["/shop/package.json"] = R"({"name": "shop", "dependencies": {"vue": "2"}})";
  files["/kit/package.json"] = R"({"name": "kit", "dependencies": {"vue": "2", "shop": "*"}})";
  files["/site/package.json"] = R"({"dependencies": {"vue": "2", "kit": "*"}})";
  files["/old/package.json"] = R"({"dependencies": {"vue": "2", "shop": "*"}})";
  files["/other/package.json"] = R"({"dependencies": {"vue": "2"}})";
  std::vector<std::string> callers;
  for (const AppLayout& each : find_apps({importer}, *this).layouts) {
    if (each.is_only_a_caller) callers.push_back(each.root);
  }
  EXPECT_THAT(callers, testing::ElementsAre("/kit", "/site"));
}

}  // namespace
}  // namespace vtc::project
