#pragma once

#include <limits>
#include <string>
#include <vector>

#include "app/commands/command.h"

namespace vtc::bench {

struct BenchOptions : commands::Options {
  std::string report_folder = "reports";
  std::string earlier_report;
  bool measures_peers = false;
  std::vector<std::string> benchmark_flags;

  bool measures_runtime = false;
  bool has_runtime_flag = false;  // One of those below was given.
  std::size_t costliest = std::numeric_limits<std::size_t>::max();
  std::uint32_t rounds = 12;
  std::string changes = "shown";
  std::string browser;
};

// It must be run with BenchOptions.
extern const commands::Command bench_command;

}  // namespace vtc::bench
