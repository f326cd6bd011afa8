#pragma once

#include <string>
#include <vector>

#include "analysis/project/layout/app_layout.h"
#include "common/base/file_source.h"

namespace vtc::project {

struct Apps {
  std::vector<AppLayout> layouts;    // Those that are only callers come last.
  std::vector<std::size_t> of_path;  // For each given path, its place in `layouts`.
};

// Finds the application around each of the absolute `paths`, lists its files and reads its configuration.
// The packages of a workspace that depend on one of these are found too, as they call its components.
Apps find_apps(const std::vector<std::string>& paths, const FileSource& files);

}  // namespace vtc::project
