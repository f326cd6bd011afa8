#include "app/cli/native/known_folders.h"

#include <gtest/gtest.h>

namespace vtc::cli {
namespace {

using commands::FileKind;
using enum KnownFolders::Answer;

class Listed : public testing::Test {
 protected:
  void SetUp() override {
    folders.start("/app");
    folders.add("src", {{"Card.vue", FileKind::file}, {"views", FileKind::folder}, {"shared", FileKind::link}});
  }

  KnownFolders folders;
};

TEST_F(Listed, AnswersForItsNamesAndForThoseThatItLacks) {
  EXPECT_EQ(folders.find("/app/src/Card.vue"), file);
  EXPECT_EQ(folders.find("/app/src/views"), folder);
  EXPECT_EQ(folders.find("/app/src/Card.js"), absent);
  EXPECT_EQ(folders.find("/app/src/Card/index.js"), absent);
}

TEST_F(Listed, LeavesToTheFileSystemWhatOnlyThatCanKnow) {
  for (const std::string_view path : {"/app/src/card.vue", "/app/src/shared", "/app/src/shared/a.js", "/app/lib/a.js",
                                      "/app/src/views/a.js", "/app/src/../a.js", "/app/src/é.js", "/app/src/"}) {
    EXPECT_EQ(folders.find(path), unknown) << path;
  }
}

TEST_F(Listed, KeepsNoFolderWhoseNamesHaveOtherSpellings) {
  folders.add("cased", {{"a.js", FileKind::file}, {"A.js", FileKind::file}});
  folders.add("accents", {{"é.js", FileKind::file}});
  folders.add("src/shared/..", {});
  EXPECT_EQ(folders.find("/app/cased/b.js"), unknown);
  EXPECT_EQ(folders.find("/app/accents/b.js"), unknown);
  EXPECT_EQ(folders.find("/app/src/Card.vue"), file);
}

TEST_F(Listed, GivesAListingBackUntilItForgets) {
  EXPECT_EQ(folders.entries_of("/app/src").value_or(std::vector<commands::DirectoryEntry>()).size(), 3);
  folders.forget();
  EXPECT_FALSE(folders.entries_of("src").has_value());
  EXPECT_EQ(folders.find("/app/src/Card.js"), unknown);
}

}  // namespace
}  // namespace vtc::cli
