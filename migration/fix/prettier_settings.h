#pragma once

#include <map>
#include <optional>
#include <string>

#include "common/base/file_source.h"

namespace vtc::fix {

// What a project's Prettier asks of a tag.
struct PrettierSettings {
  std::size_t width = 80;
  bool takes_all_tags_as_inline = false;  // `htmlWhitespaceSensitivity: "strict"`.
};

// Finds the settings that hold for a file, in its nearest package and the folders on the way there.
class PrettierFinder {
 public:
  explicit PrettierFinder(const FileSource& files) : files_(&files) {}

  // None where Prettier is not used.
  std::optional<PrettierSettings> settings_for(std::string_view file);

 private:
  std::optional<PrettierSettings> settings_in(const std::string& folder) const;

  const FileSource* files_;
  std::map<std::string, std::optional<PrettierSettings>> by_folder_;
};

}  // namespace vtc::fix
