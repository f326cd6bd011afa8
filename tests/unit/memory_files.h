#pragma once

#include <map>
#include <string>

#include "common/base/file_source.h"
#include "common/base/paths.h"

namespace vtc {

// A file system whose working folder is its root.
class MemoryFiles : public FileSource {
 public:
  FileContent read(std::string_view path) const override {
    const auto file = files.find(absolute(path));
    return file != files.end() ? FileContent{file->second} : FileContent{.refusal = "no such file"};
  }
  bool is_file(std::string_view path) const override { return files.contains(absolute(path)); }
  std::string absolute(std::string_view path) const override { return absolute_path("/", path); }
  std::vector<FolderEntry> list(std::string_view folder) const override {
    std::vector<FolderEntry> entries;
    for (const auto& file : files) {
      const std::string_view rest = path_within(folder, file.first).value_or("");
      const std::string name(rest.substr(0, rest.find('/')));
      if (!name.empty() && (entries.empty() || entries.back().name != name)) entries.push_back({name, name != rest});
    }
    return entries;
  }

  std::map<std::string, std::string> files;  // By absolute path.
};

}  // namespace vtc
