#pragma once

#include <string_view>

#include "analysis/project/layout/workspace.h"

// Configuration files are read, never run. One that does not parse is listed in `AppLayout::unread`.
namespace vtc::project {

bool starts_vue_app(std::string_view folder, ConfigurationFiles& files);

// Fills in what the application's package.json and its `configurations` say. `workspace` may be null.
void read_configuration(AppLayout& app, const PackageWorkspace* workspace, ConfigurationFiles& files);

}  // namespace vtc::project
