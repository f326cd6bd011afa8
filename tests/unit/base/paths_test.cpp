#include "common/base/paths.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <random>

namespace vtc {
namespace {

TEST(Paths, JoinWithOneSlash) {
  EXPECT_EQ(join_path("/a", "b"), "/a/b");
  EXPECT_EQ(join_path("/", "b"), "/b");
  EXPECT_EQ(join_path("", "b"), "b");
}

TEST(Paths, EndAtTheRoot) {
  EXPECT_EQ(parent_folder("/a"), "/");
  EXPECT_EQ(parent_folder("/"), "/");
  EXPECT_EQ(parent_folder("a"), ".");
  EXPECT_EQ(absolute_path("/a", "../../../b"), "/b");
}

TEST(Paths, LieWithinAFolderOnlyByWholeSegments) {
  EXPECT_EQ(path_within("/src", "/src/组件/A.vue"), "组件/A.vue");
  EXPECT_EQ(path_within("/src/", "/src"), "");
  EXPECT_EQ(path_within("/", "/src"), "src");
  EXPECT_EQ(path_within("/src", "/src-old/A.vue"), std::nullopt);
}

TEST(Paths, HaveTheirExtensionAfterTheLastDotOfTheName) {
  EXPECT_EQ(file_stem("/a.b/c.spec.js"), "c.spec");
  EXPECT_EQ(file_stem("/a.b/c"), "c");
  EXPECT_TRUE(has_extension("A.VUE", "vue"));
  EXPECT_FALSE(has_extension("a.vue/index", "vue"));
}

TEST(Paths, AgreeWithTheStandardLibrary) {
  std::seed_seq seed{12};
  std::mt19937 random(seed);
  const auto any_path = [&random] {
    constexpr const char* segments[] = {"a", "ab", "..", ".", "", "..a", "é"};
    std::string path = ".";
    for (auto count = random() % 6; count > 0; --count) path.append("/").append(segments[random() % 7]);
    return path + "/z";
  };
  for (int round = 0; round < 2000; ++round) {
    const std::string spelled = any_path();
    const std::string folder = absolute_path("/a/ab", any_path());
    const std::string file = absolute_path(folder, spelled);
    ASSERT_EQ(file, (std::filesystem::path(folder) / spelled).lexically_normal().string());
    ASSERT_EQ(absolute_path(folder, relative_path(folder, file)), file);
  }
}

}  // namespace
}  // namespace vtc
