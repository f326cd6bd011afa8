#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/file_source.h"
#include "common/js/ast.h"

namespace vtc::project {

// The paths that a value in `exports` or `imports` offers a bundler for browsers, the preferred one first.
std::vector<std::string_view> conditional_targets(const js::Node* value);

// What the folder's package.json offers for an import of `subpath`, which is empty for the package itself. The paths
// are relative to the folder, the preferred one first, and may lack their extension.
std::vector<std::string> package_entries(std::string_view folder, std::string_view subpath, const FileSource& files);

}  // namespace vtc::project
