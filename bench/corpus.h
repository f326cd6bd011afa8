#pragma once

#include <string>
#include <vector>

#include "app/commands/command.h"
#include "bench/progress.h"
#include "bench/report.h"
#include "common/sfc/cut.h"

namespace vtc::bench {

// A file that has a template for both versions, within every limit.
struct Sample {
  std::string path;
  std::string_view text;
  ByVersion<sfc::Cut> cuts;
};

struct Corpus {
  std::vector<Sample> samples;
  std::vector<Omission> omissions;
};

// The texts live in `storage`. Files that are refused are logged.
Corpus load_corpus(const std::vector<std::string>& paths, const commands::Options& options, commands::Host& host,
                   Arena& storage, Progress& progress);

}  // namespace vtc::bench
