#include "app/cli/native/atomic_write.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "app/cli/native/descriptor.h"

namespace vtc::cli {
namespace {

class ReplaceFiles : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_NE(::mkdtemp(folder.data()), nullptr);
    first = folder + "/first.vue";
    second = folder + "/second.vue";
    ASSERT_FALSE(save_file(first, "old 1"));
    ASSERT_FALSE(save_file(second, "old 2"));
  }
  void TearDown() override { std::filesystem::remove_all(folder); }

  std::vector<std::string> contents() const {
    Arena arena;
    std::vector<std::string> texts;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      texts.emplace_back(*read_regular_file(entry.path(), arena));
    }
    return texts;
  }

  std::string folder = testing::TempDir() + "vtc-XXXXXX";
  std::string first;
  std::string second;
};

TEST_F(ReplaceFiles, ReplacesAll) {
  const commands::Replacement files[] = {{first, "old 1", "new 1"}, {second, "old 2", "new 2"}};
  EXPECT_FALSE(replace_files(files));
  EXPECT_THAT(contents(), testing::UnorderedElementsAre("new 1", "new 2"));
}

TEST_F(ReplaceFiles, ReplacesNoneIfOneChangedAfterItWasRead) {
  ASSERT_FALSE(save_file(second, "edited"));
  const commands::Replacement files[] = {{first, "old 1", "new 1"}, {second, "old 2", "new 2"}};
  EXPECT_EQ(replace_files(files).value().message, second + ": the file changed after it was read");
  EXPECT_THAT(contents(), testing::UnorderedElementsAre("old 1", "edited"));
}

TEST_F(ReplaceFiles, ReplacesNoneIfOneCannotBeWritten) {
  const commands::Replacement files[] = {{first, "old 1", "new 1"}, {folder + "/gone/third.vue", "", "new 3"}};
  EXPECT_TRUE(replace_files(files));
  EXPECT_THAT(contents(), testing::UnorderedElementsAre("old 1", "old 2"));
}

TEST_F(ReplaceFiles, MakesANewFileWithTheOthers) {
  const commands::Replacement files[] = {{first, "old 1", "new 1"}, {folder + "/third.md", "", "new 3", true}};
  EXPECT_FALSE(replace_files(files));
  EXPECT_THAT(contents(), testing::UnorderedElementsAre("new 1", "old 2", "new 3"));
}

TEST_F(ReplaceFiles, ReplacesNoneIfTheNameOfANewFileIsTaken) {
  const commands::Replacement files[] = {{first, "old 1", "new 1"}, {second, "", "new 2", true}};
  EXPECT_EQ(replace_files(files).value().message, second + ": the file exists");
  EXPECT_THAT(contents(), testing::UnorderedElementsAre("old 1", "old 2"));
}

}  // namespace
}  // namespace vtc::cli
