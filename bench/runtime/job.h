#pragma once

#include <string>

#include "bench/bench_command.h"
#include "bench/corpus.h"

namespace vtc::bench {

struct RuntimeJob {
  std::string json;       // A `BenchJob` of web/runtime/bench-driver.js. Empty if both versions reject the template.
  std::string rejection;  // The first error of a version that does.
};

// Compiles the template for the browser, with and without each optimisation.
RuntimeJob job_for(const Sample& sample, const BenchOptions& options, Arena& scratch);

}  // namespace vtc::bench
