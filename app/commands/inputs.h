#pragma once

#include <string>
#include <vector>

#include "app/commands/command.h"

namespace vtc::commands {

struct Inputs {
  // In the order given, each folder's files sorted. A path that cannot be opened is here too, so that it gets a record.
  std::vector<std::string> files;
  ExitStatus status = ExitStatus::clean;
};

// Walks the folders among `options.paths`.
Inputs find_inputs(const Options& options, Host& host);

}  // namespace vtc::commands
