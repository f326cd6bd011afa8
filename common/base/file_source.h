#pragma once

#include <cstdint>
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

struct YamlAsJson {
  std::string json;   // Every scalar is a string.
  std::string fault;  // Why there is no JSON. Empty if there is.
  std::uint32_t line = 1;
  std::uint32_t column = 1;
};

// How analysis reads a project. Paths use `/`. Every method may be called from several threads at once.
class FileSource {
 public:
  virtual ~FileSource() = default;

  virtual FileContent read(std::string_view path) const = 0;
  virtual bool is_file(std::string_view path) const = 0;
  // False only if there is no such folder, which spares asking for each file that might be in it.
  virtual bool may_be_folder(std::string_view /*path*/) const { return true; }
  // Sorted by name. Empty if there is no such folder.
  virtual std::vector<FolderEntry> list(std::string_view folder) const = 0;
  // Without `.` or `..` segments, so that two spellings of one file compare equal.
  virtual std::string absolute(std::string_view path) const = 0;
  // With links resolved. A path that leads nowhere stays as it is.
  virtual std::string real_path(std::string_view path) const { return std::string(path); }
  // The engine has no YAML parser of its own. Unlike the rest, this is called from one thread only.
  virtual YamlAsJson yaml_as_json(std::string_view /*text*/) const { return {.fault = "YAML is not read here"}; }
};

}  // namespace vtc
