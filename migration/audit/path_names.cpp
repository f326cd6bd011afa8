#include "migration/audit/path_names.h"

namespace vtc::audit {

PathNames::PathNames(const std::vector<std::string>& paths, const FileSource& files) : given_(&paths) {
  for (const std::string& path : paths) {
    absolute_.push_back(arena_.copy(files.absolute(path)));
    indices_.at(arena_, absolute_.back()) = absolute_.size() - 1;
  }
  if (paths.empty() || paths.front() == absolute_.front()) return;
  working_folder_ = files.absolute(".");
  if (!working_folder_.ends_with('/')) working_folder_ += '/';
}

std::string_view PathNames::shown(std::string_view absolute) const {
  if (const std::size_t* const index = indices_.find(absolute)) return (*given_)[*index];
  return absolute.starts_with(working_folder_) ? absolute.substr(working_folder_.size()) : absolute;
}

}  // namespace vtc::audit
