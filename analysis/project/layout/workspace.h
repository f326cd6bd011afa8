#pragma once

#include <map>
#include <memory>
#include <string>

#include "analysis/project/layout/configuration_files.h"

namespace vtc::project {

// The packages that pnpm, npm, Yarn, Bun or Lerna link to each other.
struct PackageWorkspace {
  std::string root;
  std::shared_ptr<FoldersByName> packages = std::make_shared<FoldersByName>();
  std::vector<std::string> folders;  // Of the root and of every package, also one without a name.
  std::vector<UnreadConfiguration> unread;
};

class PackageWorkspaces {
 public:
  explicit PackageWorkspaces(ConfigurationFiles& files) : files_(files) {}

  // Null if the folder lies in none.
  const PackageWorkspace* around(std::string_view folder);

 private:
  std::unique_ptr<PackageWorkspace> read(std::string_view folder);

  ConfigurationFiles& files_;
  std::map<std::string, std::unique_ptr<PackageWorkspace>, std::less<>> by_root_;  // Null for any other folder.
};

// The folder above, up to the root of the repository; after that, empty.
std::string_view next_folder_up(std::string_view folder, const FileSource& files);

// The range that `catalog:NAME` stands for; empty if the catalog lacks the package.
std::string_view catalog_range(const PackageWorkspace& workspace, std::string_view catalog, std::string_view package,
                               ConfigurationFiles& files, AppLayout& app);

}  // namespace vtc::project
