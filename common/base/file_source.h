#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vtc {

struct FileContent {
  std::string text;     // Valid UTF-8 within the size limit, without its byte-order mark.
  std::string refusal;  // Why there is no text. Empty if the file was read.

  bool ok() const { return refusal.empty(); }
};

struct FolderEntry {
  std::string name;
  bool is_folder = false;
};

// How analysis reads a project. Paths use `/`. Every method may be called from several threads at once.
class FileSource {
 public:
  virtual ~FileSource() = default;

  virtual FileContent read(std::string_view path) const = 0;
  virtual bool is_file(std::string_view path) const = 0;
  // Sorted by name. Empty if there is no such folder.
  virtual std::vector<FolderEntry> list(std::string_view folder) const = 0;
  // Without `.` or `..` segments, so that two spellings of one file compare equal.
  virtual std::string absolute(std::string_view path) const = 0;
};

}  // namespace vtc
