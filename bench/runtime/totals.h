#pragma once

#include "app/output/json_writer.h"
#include "bench/report.h"
#include "bench/runtime/statistics.h"

// What `--runtime` finds over all of the measured templates.
namespace vtc::bench {

// Over the templates whose code the effect changes, and which render the same before and after.
struct EffectTotal {
  std::size_t templates = 0;
  Ratio median;  // Its range is the middle half of the templates.
  std::array<std::size_t, time_verdict_names.size()> verdicts{};
  std::uint64_t time_before = 0;
  std::uint64_t time_after = 0;
};

// What an update is made of. `vtc explain` counts the first three.
inline constexpr std::array<Named, 5> kinds_of_work{{
    {"fixed", "an update as such"},
    {"created", "a vnode created"},
    {"patched", "a vnode patched"},
    {"component", "a child component"},
    {"changedValue", "a changed value"},
}};
inline constexpr std::size_t counted_kinds_of_work = 3;

// How well a version's counts tell the time of an update.
struct Prediction {
  double rank_correlation = 0;
  CostFit by_counts;
  CostFit by_all_work;
};

struct RuntimeTotals {
  Tally statuses;
  std::array<ByOperation<std::uint64_t>, variants.size()> times{};
  std::array<ByOperation<double>, variants.size()> typical_spreads{};  // As a share of the time.
  std::array<ByOperation<EffectTotal>, effects.size()> changes;
  std::optional<ByVersion<Prediction>> predictions;  // A few templates are too few to fit.
};

RuntimeTotals runtime_totals(const Report& report);

// The report's own `runtime`.
void write_runtime_totals(output::JsonWriter& json, const Report& report, const RuntimeSetup& setup);

}  // namespace vtc::bench
