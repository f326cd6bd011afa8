#include "app/cli/native/descriptor.h"

#include <gtest/gtest.h>
#include <sys/stat.h>

#include <filesystem>
#include <fstream>

namespace vtc::cli {
namespace {

class ReadRegularFile : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(::mkdtemp(folder.data()), nullptr); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  std::string outcome(const std::string& name) const {
    Arena arena;
    const commands::Result<std::string_view> bytes = read_regular_file(folder + name, arena);
    return bytes ? std::string(*bytes) : bytes.failure().message;
  }

  std::string folder = testing::TempDir() + "vtc-XXXXXX";
};

TEST_F(ReadRegularFile, ReadsAnySizeDirectlyAndThroughALink) {
  std::filesystem::create_symlink("file", folder + "/link");
  for (const std::size_t size : {0, 1, (32 << 10) - 1, 32 << 10, (32 << 10) + 1}) {
    const std::string content(size, 'a');
    std::ofstream(folder + "/file") << content;
    EXPECT_EQ(outcome("/file"), content);
    EXPECT_EQ(outcome("/link"), content);
  }
}

TEST_F(ReadRegularFile, NamesWhatIsNoFile) {
  ASSERT_EQ(::mkfifo((folder + "/pipe").c_str(), 0600), 0);
  std::filesystem::create_symlink("/dev/zero", folder + "/device");
  EXPECT_EQ(outcome("/pipe"), "not a regular file: it is a named pipe or a device");
  EXPECT_EQ(outcome("/device"), "not a regular file: it is a named pipe or a device");
  EXPECT_EQ(outcome("/."), "this is a folder, not a file");
}

}  // namespace
}  // namespace vtc::cli
