#pragma once

#include <string>
#include <string_view>

#include "analysis/project/layout/app_layout.h"
#include "common/base/file_source.h"

namespace vtc::project {

struct ImportTarget {
  std::string file;  // Empty if none was found.
  bool is_library = false;
};

// Packages are not looked into: their Vue 3 releases are other code.
ImportTarget resolve_import(std::string_view request, std::string_view importer, const AppLayout& app,
                            const FileSource& files);

}  // namespace vtc::project
