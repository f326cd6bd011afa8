#pragma once

#include <string>
#include <vector>

#include "app/commands/result.h"
#include "bench/phase_timer.h"

// The Google Benchmark cases: one for each phase of each version, and one for each whole pipeline.
namespace vtc::bench {

commands::MaybeFailure accept_benchmark_flags(std::vector<std::string> flags);

// Whichever cases the flags select, `timer` ends up with a time for every phase. With `shows_table`, Google Benchmark
// prints its own results.
std::vector<BenchmarkRun> run_cases(PhaseTimer& timer, bool shows_table, Progress& progress);

Machine describe_machine();

}  // namespace vtc::bench
