#include "bench/runtime/run.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "bench/runtime/job.h"
#include "bench/runtime/measurement_json.h"
#include "bench/runtime/scripts.h"
#include "bench/runtime/session.h"
#include "bench/units.h"

namespace vtc::bench {
namespace {

// The fewest rounds of that size take about as long as a template may.
constexpr std::uint64_t most_timed_vnodes = 100'000;

std::uint64_t work_of(const TemplateReport& entry) {
  return entry.compiled[0].figures.cost.work() + entry.compiled[1].figures.cost.work();
}

std::vector<std::size_t> chosen_templates(const std::vector<TemplateReport>& templates, std::size_t most) {
  std::vector<std::size_t> chosen(templates.size());
  std::iota(chosen.begin(), chosen.end(), 0);
  std::stable_sort(chosen.begin(), chosen.end(), [&](std::size_t left, std::size_t right) {
    return work_of(templates[left]) > work_of(templates[right]);
  });
  chosen.resize(std::min(chosen.size(), most));
  std::sort(chosen.begin(), chosen.end());
  return chosen;
}

Measurement measure_template(const TemplateReport& entry, const RuntimeJob& job, RuntimeSession& session) {
  if (job.json.empty()) return {"skipped", job.rejection};
  for (const Compiled& compiled : entry.compiled) {
    if (compiled.figures.cost.created <= most_timed_vnodes) continue;
    return {"skipped",
            fmt::format("a render would create over {} vnodes; try shorter lists", format_count(most_timed_vnodes))};
  }
  Measurement measurement = session.measure(job.json);
  if (!job.rejection.empty()) {
    measurement.status = "skipped";
    measurement.reason = job.rejection;
  }
  const bool is_whole = std::all_of(measurement.timings.begin(), measurement.timings.end(),
                                    [](const auto& timing) { return timing.has_value(); });
  if (measurement.is_measured() && !is_whole) return {"failed", "the sandbox gave no usable times"};
  return measurement;
}

void add_to_record(TemplateReport& entry, Arena& scratch) {
  Buffer text(scratch);
  output::JsonWriter json(scratch, text);
  write_measurement(json, entry.runtime);
  entry.record.insert(entry.record.size() - 1, fmt::format(R"(,"runtime":{})", text.view()));
}

}  // namespace

commands::Result<std::string> prepare_runtime(const BenchOptions& options) {
  if (!runtime_scripts.are_complete()) {
    return commands::fail(
        {"--runtime: this vtc-bench was built without Vue's runtimes, which come from npm. "
         "Run `scripts/setup runtimes` in its checkout, and build it again"});
  }
  return find_browser(options.browser);
}

commands::MaybeFailure measure_runtime(Report& report, std::span<const Sample> samples, const std::string& browser,
                                       const BenchOptions& options, Progress& progress) {
  for (TemplateReport& entry : report.templates) entry.runtime = {"skipped", std::string(not_among_costliest)};
  const std::vector<std::size_t> chosen = chosen_templates(report.templates, options.costliest);
  RuntimeSession session(browser);
  progress.show("Starting the browser");
  commands::MaybeFailure failure = session.open();
  progress.clear();
  if (failure) return failure;
  Arena scratch;
  for (std::size_t done = 0; done < chosen.size(); ++done) {
    progress.count_slowly("Running in the browser", done, chosen.size());
    scratch.reset();
    TemplateReport& entry = report.templates[chosen[done]];
    entry.runtime = measure_template(entry, job_for(samples[chosen[done]], options, scratch), session);
  }
  progress.clear();
  for (TemplateReport& entry : report.templates) add_to_record(entry, scratch);
  report.runtime = RuntimeSetup{options.changes, options.rounds, session.product()};
  return {};
}

}  // namespace vtc::bench
