#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/file_source.h"
#include "common/base/name_map.h"

namespace vtc::audit {

// Rules know a file by its absolute path; reports call it what the user called it.
class PathNames {
 public:
  PathNames(const std::vector<std::string>& paths, const FileSource& files);

  std::string_view absolute(std::size_t index) const { return absolute_[index]; }

  // A file that was not given is named from the working folder, if it is in there and the first path is too.
  std::string_view shown(std::string_view absolute) const;

 private:
  const std::vector<std::string>* given_;
  Arena arena_;
  std::vector<std::string_view> absolute_;
  NameMap<std::size_t> indices_;
  std::string working_folder_;  // With a final slash. Empty if the paths were given as absolute ones.
};

}  // namespace vtc::audit
