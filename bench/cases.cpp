#include "bench/cases.h"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace vtc::bench {
namespace {

constexpr int warm_up_passes = 3;
// A case runs until its own phases have taken the minimum time. If those are a sliver of each pass, that takes too
// long.
constexpr std::uint64_t smallest_share_of_pass = 30;
constexpr int passes_for_a_sliver = 20;

struct PhaseRange {
  std::size_t first;
  std::size_t last;

  PhaseUse sum(const Pass& pass) const {
    PhaseUse use;
    for (std::size_t phase = first; phase <= last; ++phase) {
      use.nanoseconds += pass[phase].nanoseconds;
      use.allocations += pass[phase].allocations;
    }
    return use;
  }
};

void run_case(benchmark::State& state, PhaseTimer& timer, const Version& version, PhaseRange phases) {
  std::uint64_t allocations = 0;
  while (state.KeepRunning()) {
    const PhaseUse use = phases.sum(timer.run_pass(version, phases.last));
    state.SetIterationTime(static_cast<double>(use.nanoseconds) * 1e-9);
    allocations += use.allocations;
  }
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(timer.input_bytes(version)));
  state.counters["allocations_per_template"] = {
      static_cast<double>(allocations) / static_cast<double>(timer.template_count()),
      benchmark::Counter::kAvgIterations};
}

void register_cases(PhaseTimer& timer, const Version& version) {
  Pass warm;
  for (int pass = 0; pass < warm_up_passes; ++pass) warm = timer.run_pass(version);

  const auto add = [&](std::string_view name, PhaseRange phases) {
    auto* const added = benchmark::RegisterBenchmark(fmt::format("{}/{}", version.key, name).c_str(), run_case,
                                                     std::ref(timer), version, phases);
    added->UseManualTime()->Unit(benchmark::kMicrosecond);
    if (phases.sum(warm).nanoseconds * smallest_share_of_pass < PhaseRange{0, phases.last}.sum(warm).nanoseconds) {
      added->Iterations(passes_for_a_sliver);
    }
  };
  for (std::size_t phase = 0; phase < version.phases.size(); ++phase) add(version.phases[phase], {phase, phase});
  add("compile", {0, version.phases.size() - 1});
}

// Keeps the runs for the report, and passes them on to Google Benchmark's own display if there is one.
class RunCollector final : public benchmark::BenchmarkReporter {
 public:
  RunCollector(benchmark::BenchmarkReporter* display, Progress& progress) : display_(display), progress_(&progress) {}

  bool ReportContext(const Context& context) override {
    return display_ == nullptr || display_->ReportContext(context);
  }

  void ReportRuns(const std::vector<Run>& reported) override {
    for (const Run& run : reported) {
      if (run.run_type != Run::RT_Iteration) continue;
      runs.push_back({.name = run.run_name.function_name,
                      .passes = run.iterations,
                      .nanoseconds = run.real_accumulated_time * 1e9 / static_cast<double>(run.iterations),
                      .bytes_per_second = run.counters.at("bytes_per_second"),
                      .allocations_per_template = run.counters.at("allocations_per_template")});
    }
    if (display_ != nullptr) {
      display_->ReportRuns(reported);
    } else if (!runs.empty()) {
      progress_->show("Timing: " + runs.back().name + " is done");
    }
  }

  void Finalize() override {
    if (display_ != nullptr) display_->Finalize();
  }

  std::vector<BenchmarkRun> runs;

 private:
  benchmark::BenchmarkReporter* display_;
  Progress* progress_;
};

}  // namespace

commands::MaybeFailure accept_benchmark_flags(std::vector<std::string> flags) {
  // Google Benchmark keeps the pointer to the program's name.
  static char program[] = "vtc-bench";
  flags.insert(flags.begin(), "--benchmark_min_time=0.1");
  std::vector<char*> arguments{program};
  for (std::string& flag : flags) arguments.push_back(flag.data());
  int count = static_cast<int>(arguments.size());
  benchmark::Initialize(&count, arguments.data());
  if (count > 1) return commands::fail({"Google Benchmark does not accept '", arguments[1], "'"});
  return {};
}

std::vector<BenchmarkRun> run_cases(PhaseTimer& timer, bool shows_table, Progress& progress) {
  if (timer.template_count() == 0) return {};
  progress.show("Timing");
  for (const Version& version : versions) register_cases(timer, version);
  if (shows_table) progress.clear();
  RunCollector collector(shows_table ? benchmark::CreateDefaultDisplayReporter() : nullptr, progress);
  benchmark::RunSpecifiedBenchmarks(&collector);
  return std::move(collector.runs);
}

Machine describe_machine() {
#ifdef __OPTIMIZE__
  constexpr bool is_optimised = true;
#else
  constexpr bool is_optimised = false;
#endif
  const benchmark::CPUInfo& processor = benchmark::CPUInfo::Get();
  return {processor.num_cpus, processor.cycles_per_second * 1e-6, is_optimised};
}

}  // namespace vtc::bench
