#pragma once

#include "analysis/project/layout/app_layout.h"

namespace vtc::project {

// From the application's dependencies and the names of its configuration files.
Toolchain toolchain_of(const AppLayout& app);

// Adds the aliases and the order of extensions that the toolchain has without being told.
void add_toolchain_resolution(AppLayout& app);

}  // namespace vtc::project
