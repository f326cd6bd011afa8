#pragma once

#include "analysis/project/layout/configuration_files.h"
#include "analysis/project/layout/version_range.h"

namespace vtc::project {

// Of the package that an import in the application would reach, in node_modules or above.
std::optional<Version> installed_version(std::string_view package, ConfigurationFiles& files, const AppLayout& app);

// What the nearest lock file of npm, Yarn, pnpm or Bun holds for a dependency.
std::optional<Version> locked_version(std::string_view package, std::string_view range, ConfigurationFiles& files,
                                      AppLayout& app);

}  // namespace vtc::project
