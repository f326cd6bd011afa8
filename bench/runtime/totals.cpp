#include "bench/runtime/totals.h"

#include <algorithm>
#include <cmath>

#include "bench/json_report.h"
#include "bench/runtime/measurement_json.h"
#include "bench/runtime/scripts.h"

namespace vtc::bench {
namespace {

using Measured = std::vector<const TemplateReport*>;

constexpr std::size_t fewest_fitted_templates = 20;
constexpr double least_median_change = 0.02;

// Most of the templates say so by themselves, or more of them lean that way than a sign test at 95% puts down to
// chance.
TimeVerdict verdict_of_all(const EffectTotal& total, const std::vector<double>& ratios) {
  const bool leans_faster = total.median.ratio < 1;
  const TimeVerdict leaning = leans_faster ? TimeVerdict::faster : TimeVerdict::slower;
  const auto count = static_cast<double>(ratios.size());
  const auto agreeing = static_cast<double>(
      std::count_if(ratios.begin(), ratios.end(), [&](double ratio) { return leans_faster ? ratio < 1 : ratio > 1; }));
  const bool is_beyond_chance =
      2 * agreeing - 1 - count > 1.96 * std::sqrt(count) && std::abs(total.median.ratio - 1) >= least_median_change;
  const bool has_majority = 2 * total.verdicts[static_cast<std::size_t>(leaning)] > ratios.size();
  return has_majority || is_beyond_chance ? leaning : TimeVerdict::no_difference;
}

EffectTotal total_of_effect(const Measured& measured, std::size_t effect, std::size_t operation) {
  const bool compares_versions = effects[effect].before < versions.size();
  EffectTotal total;
  std::vector<double> ratios;
  for (const TemplateReport* const entry : measured) {
    const Measurement& own = entry->runtime;
    const std::optional<Measurement::Change>& change = own.changes[effect];
    if (!change || change->is_same_code || (compares_versions && !own.renders_alike)) continue;
    ratios.push_back(change->ratios[operation].ratio);
    ++total.verdicts[static_cast<std::size_t>(change->ratios[operation].verdict)];
    total.time_before += own.time(effects[effect].before, operation);
    total.time_after += own.time(effects[effect].after, operation);
  }
  if (ratios.empty()) return total;
  total.templates = ratios.size();
  total.median = {quantile(ratios, 0.5), quantile(ratios, 0.25), quantile(ratios, 0.75)};
  total.median.verdict = verdict_of_all(total, ratios);
  return total;
}

Prediction prediction_for(const Measured& measured, const Version& version) {
  std::vector<std::vector<double>> amounts;
  std::vector<double> work;
  std::vector<double> times;
  for (const TemplateReport* const entry : measured) {
    const explain::Cost cost = entry->compiled[version.index].figures.cost;
    const Measurement& own = entry->runtime;
    const std::array<std::uint64_t, kinds_of_work.size()> counts{
        1, cost.created, cost.patched, own.rendered[version.index].components, own.changed_values};
    amounts.emplace_back(counts.begin(), counts.end());
    work.push_back(static_cast<double>(cost.work()));
    times.push_back(static_cast<double>(own.time(version.index, update_operation)));
  }
  Prediction prediction{.rank_correlation = rank_correlation(work, times), .by_all_work = fit_costs(amounts, times)};
  for (std::vector<double>& row : amounts) row.resize(counted_kinds_of_work);
  prediction.by_counts = fit_costs(amounts, times);
  return prediction;
}

void write_effect_total(output::JsonWriter& json, const EffectTotal& total) {
  write_count(json.begin_object(), "templates", total.templates);
  write_ratio_members(json, total.median);
  write_count(json, "before", total.time_before);
  write_count(json, "after", total.time_after).key("verdicts").begin_object();
  for (std::size_t each = 0; each < total.verdicts.size(); ++each) {
    write_count(json, time_verdict_names[each], total.verdicts[each]);
  }
  json.end_object().end_object();
}

void write_cost_fit(output::JsonWriter& json, const CostFit& fit) {
  json.begin_object().key("nanoseconds").begin_object();
  for (std::size_t kind = 0; kind < fit.costs.size(); ++kind) {
    write_count(json, kinds_of_work[kind].key, static_cast<std::uint64_t>(std::round(fit.costs[kind])));
  }
  write_rounded(json.end_object(), "typicalError", fit.typical_error).end_object();
}

void write_predictions(output::JsonWriter& json, const ByVersion<Prediction>& predictions) {
  json.begin_object();
  for (const Version& version : versions) {
    const Prediction& prediction = predictions[version.index];
    write_rounded(json.key(version.key).begin_object(), "rankCorrelation", prediction.rank_correlation);
    write_cost_fit(json.key("byCounts"), prediction.by_counts);
    write_cost_fit(json.key("byAllWork"), prediction.by_all_work);
    json.end_object();
  }
  json.end_object();
}

}  // namespace

RuntimeTotals runtime_totals(const Report& report) {
  RuntimeTotals totals{.statuses = {{"measured", 0}, {"failed", 0}, {"skipped", 0}}};
  Measured measured;
  for (const TemplateReport& entry : report.templates) {
    ++totals.statuses[entry.runtime.status];
    if (entry.runtime.is_measured()) measured.push_back(&entry);
  }
  for (std::size_t operation = 0; operation < operations.size() && !measured.empty(); ++operation) {
    for (std::size_t variant = 0; variant < variants.size(); ++variant) {
      std::vector<double> spreads;
      for (const TemplateReport* const entry : measured) {
        totals.times[variant][operation] += entry->runtime.time(variant, operation);
        spreads.push_back(entry->runtime.relative_spread(variant, operation));
      }
      totals.typical_spreads[variant][operation] = quantile(spreads, 0.5);
    }
    for (std::size_t effect = 0; effect < effects.size(); ++effect) {
      totals.changes[effect][operation] = total_of_effect(measured, effect, operation);
    }
  }
  if (measured.size() >= fewest_fitted_templates) {
    totals.predictions = {prediction_for(measured, versions[0]), prediction_for(measured, versions[1])};
  }
  return totals;
}

void write_runtime_totals(output::JsonWriter& json, const Report& report, const RuntimeSetup& setup) {
  const RuntimeTotals totals = runtime_totals(report);
  json.begin_object().key("browser").string(setup.browser).key("changes").string(setup.changes);
  json.key("rounds").integer(setup.rounds).key("vue").begin_object().key("v2").string(runtime_scripts.vue2_version);
  json.key("v3").string(runtime_scripts.vue3_version).end_object();
  write_tally(json, "templates", totals.statuses);
  json.key("times").begin_object();
  for (std::size_t variant = 0; variant < variants.size(); ++variant) {
    json.key(variants[variant].key).begin_object();
    for (std::size_t each = 0; each < operations.size(); ++each) {
      write_count(json, operations[each], totals.times[variant][each]);
    }
    json.end_object();
  }
  json.end_object().key("effects").begin_object();
  for (std::size_t effect = 0; effect < effects.size(); ++effect) {
    json.key(effects[effect].key).begin_object();
    for (std::size_t each = 0; each < operations.size(); ++each) {
      write_effect_total(json.key(operations[each]), totals.changes[effect][each]);
    }
    json.end_object();
  }
  json.end_object();
  if (totals.predictions) write_predictions(json.key("prediction"), *totals.predictions);
  json.end_object();
}

}  // namespace vtc::bench
