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
  sfc::Cuts cuts;

  const sfc::Cut& cut_for(const Version& version) const { return version.index == 0 ? cuts.v2 : cuts.v3; }
};

struct Corpus {
  std::vector<Sample> samples;
  std::vector<Omission> omissions;
};

// The texts live in `storage`. Files that are refused are logged.
Corpus load_corpus(const std::vector<std::string>& paths, const commands::Options& options, commands::Host& host,
                   Arena& storage, Progress& progress);

}  // namespace vtc::bench
