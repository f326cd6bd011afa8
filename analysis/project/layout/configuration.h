#pragma once

#include <string_view>

#include "analysis/project/layout/app_layout.h"
#include "common/base/file_source.h"

// Configuration files are read, never run. One that does not parse says nothing.
namespace vtc::project {

bool starts_vue_app(std::string_view folder, const FileSource& files);

// Fills in what the application's package.json and its `configurations` say.
void read_configuration(AppLayout& app, const FileSource& files);

}  // namespace vtc::project
