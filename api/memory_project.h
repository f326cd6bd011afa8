#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/base/file_source.h"
#include "vtc/source.h"

namespace vtc::api {

// The caller's files as a whole file system, whose root is the working folder. Of two files with one path, the first
// counts.
class MemoryProject final : public FileSource {
 public:
  explicit MemoryProject(const std::vector<SourceFile>& files);

  // The paths of the .vue and .html files, as given.
  const std::vector<std::string>& sources() const { return sources_; }
  // One of the files, under the caller's path and with the caller's byte-order mark, but with a new text.
  SourceFile with_text(std::string_view path, std::string_view text) const;

  FileContent read(std::string_view path) const override;
  bool is_file(std::string_view path) const override;
  std::vector<FolderEntry> list(std::string_view folder) const override;
  std::string absolute(std::string_view path) const override;

 private:
  std::map<std::string, const SourceFile*> files_;
  std::map<std::string, std::map<std::string, bool>> folders_;  // Whether each entry is itself a folder.
  std::vector<std::string> sources_;
};

}  // namespace vtc::api
