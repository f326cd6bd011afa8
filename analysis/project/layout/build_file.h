#pragma once

#include <string_view>

#include "analysis/project/layout/app_layout.h"

namespace vtc::project {

// Takes the whitespace mode, aliases and Nuxt's component folders from a bundler's configuration script.
void read_build_file(AppLayout& app, std::string_view path, std::string_view source);

}  // namespace vtc::project
