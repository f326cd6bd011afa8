#pragma once

#include "analysis/project/layout/configuration_files.h"

namespace vtc::project {

// Appends the aliases that `paths` and `baseUrl` declare in the application's tsconfig.json and jsconfig.json files.
void read_path_configurations(AppLayout& app, ConfigurationFiles& files);

}  // namespace vtc::project
