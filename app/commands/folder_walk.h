#pragma once

#include <string>

#include "app/commands/inputs.h"

namespace vtc::commands {

// Adds the templates under `root`, sorted. Logs the links that it does not follow and the folders it cannot list.
void walk_folder(const std::string& root, const Configuration& configuration, Host& host, Inputs& inputs);

// Whether `file` lies in `root`, and in no folder that a walk leaves out. Both are absolute.
bool is_reached_by_walk(std::string_view root, std::string_view file, const Configuration& configuration);

}  // namespace vtc::commands
