#pragma once

#include <string>
#include <vector>

#include "commands/command.h"

namespace vtc::commands {

struct Inputs {
  // In the order given, each folder's files sorted. A path that cannot be opened is here too, so that it gets a record.
  std::vector<std::string> files;
  ExitStatus status = ExitStatus::clean;
};

// Walks the folders among `options.paths`. Logs the links that it does not follow and the folders it cannot list.
Inputs find_inputs(const Options& options, Host& host);

// Whether `file` lies in `root`, and in no folder that a walk leaves out. Both are absolute.
bool is_reached_by_walk(std::string_view root, std::string_view file, const Configuration& configuration);

}  // namespace vtc::commands
