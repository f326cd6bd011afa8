#pragma once

#include <span>
#include <string>

#include "bench/bench_command.h"
#include "bench/corpus.h"

namespace vtc::bench {

// The browser to use. The failure says what `--runtime` lacks, and how to get it.
commands::Result<std::string> prepare_runtime(const BenchOptions& options);

// Gives each template of the report, which has one for each sample, its `runtime`. Fails if the browser does not start.
commands::MaybeFailure measure_runtime(Report& report, std::span<const Sample> samples, const std::string& browser,
                                       const BenchOptions& options, Progress& progress);

}  // namespace vtc::bench
