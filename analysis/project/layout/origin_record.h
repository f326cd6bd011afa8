#pragma once

#include <string>
#include <string_view>

#include "analysis/project/layout/app_layout.h"
#include "analysis/project/layout/configuration_files.h"

// What `vtc migrate --write` notes in vtc.yaml, since the switch erases it from package.json and the build.
namespace vtc::project {

inline constexpr std::string_view origin_record_key = "migrating";

// The nearest vtc.yaml in the folder or above it; empty if there is none.
std::string nearest_vtc_yaml(std::string_view folder, const FileSource& files);

// Where package.json is on Vue 3 and has a record, puts back what the application's code was written for.
void read_origin_record(AppLayout& app, ConfigurationFiles& files);

}  // namespace vtc::project
