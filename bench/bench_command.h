#pragma once

#include <string>
#include <vector>

#include "app/commands/command.h"

namespace vtc::bench {

struct BenchOptions : commands::Options {
  std::string report_folder = "reports";
  std::string earlier_report;
  bool measures_peers = false;
  std::vector<std::string> benchmark_flags;
};

// It must be run with BenchOptions.
extern const commands::Command bench_command;

}  // namespace vtc::bench
