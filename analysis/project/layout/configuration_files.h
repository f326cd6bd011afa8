#pragma once

#include <map>
#include <optional>
#include <string>

#include "analysis/project/layout/app_layout.h"
#include "common/base/file_source.h"
#include "common/js/ast.h"

namespace vtc::project {

enum class ConfigurationSyntax : std::uint8_t {
  json,
  json_with_comments,  // And with trailing commas, as TypeScript allows.
  json5,
  yaml,  // Its tree is that of the same data as JSON, with strings for all scalars and no useful spans.
  script,
  lines,  // No tree.
};

struct ConfigurationFile {
  bool exists = false;
  std::string text;
  const js::Node* root = nullptr;  // Not null beside a `fault` that leaves no doubt, such as a trailing comma.
  std::optional<UnreadConfiguration> fault;
};

// Parses each manifest, lock file and configuration once, however many applications share it.
class ConfigurationFiles {
 public:
  explicit ConfigurationFiles(const FileSource& files) : files_(files) {}

  const FileSource& disk() const { return files_; }

  const ConfigurationFile& peek(const std::string& path, ConfigurationSyntax syntax);
  // The same, and lists a fault in `app.unread`.
  const ConfigurationFile& read(const std::string& path, ConfigurationSyntax syntax, AppLayout& app);
  // The tree of the folder's package.json; null if there is none.
  const js::Node* manifest(std::string_view folder, AppLayout& app);

 private:
  void parse(ConfigurationFile& file, const std::string& path, ConfigurationSyntax syntax);
  void parse_yaml(ConfigurationFile& file, const std::string& path);

  const FileSource& files_;
  Arena arena_;
  std::map<std::pair<std::string, ConfigurationSyntax>, ConfigurationFile> known_;
};

// Lists a file once, with its first fault.
void note_unread(AppLayout& app, const UnreadConfiguration& fault);

}  // namespace vtc::project
