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

// Finds scripts and components. Installed packages are not looked into: their Vue 3 releases are other code.
ImportTarget resolve_import(std::string_view request, std::string_view importer, const AppLayout& app,
                            const FileSource& files);

struct PackageRequest {
  std::string_view package;
  std::string_view subpath;
};

// `@vue/shared` and `dist` for `@vue/shared/dist`.
PackageRequest split_package_request(std::string_view request);

// Where the sources of a package are, if they are part of the project; otherwise empty.
std::string_view linked_package_folder(std::string_view package, const AppLayout& app);

}  // namespace vtc::project
