#pragma once

#include <span>
#include <string>
#include <string_view>

#include "analysis/project/layout/app_layout.h"
#include "common/base/file_source.h"

namespace vtc::project {

// The request with which `importer` can import `target`: the inverse of `resolve_import`. It follows the requests that
// the importer already has, in their use of an alias and of extensions. `target` need not exist yet.
std::string spell_import(std::string_view target, std::string_view importer,
                         std::span<const std::string_view> existing_requests, const AppLayout& app,
                         const FileSource& files);

}  // namespace vtc::project
