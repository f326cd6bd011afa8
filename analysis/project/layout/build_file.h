#pragma once

#include "analysis/project/layout/configuration_files.h"

namespace vtc::project {

// Takes the toolchain, the whitespace mode, the bundler's aliases and Nuxt's component folders from the application's
// dependencies, package.json and build configurations.
void read_build_files(AppLayout& app, ConfigurationFiles& files);

}  // namespace vtc::project
