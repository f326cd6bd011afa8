#pragma once

#include <string>

#include "app/commands/inputs.h"

namespace vtc::commands {

// Adds the wanted files under `root`, sorted. Logs the links that it does not follow, the folders that it cannot list,
// and a `root` that has no such file.
void walk_folder(const std::string& root, const Configuration& configuration, const Selection& selection, Host& host,
                 Inputs& inputs);

// Whether `file` lies in `root`, and neither `exclude` nor the name of a folder leaves it out. Both are absolute.
bool is_reached_by_walk(const std::string& root, std::string_view file, const Configuration& configuration, Host& host);

}  // namespace vtc::commands
