#include "bench/runtime/tables.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "bench/runtime/scripts.h"
#include "bench/runtime/totals.h"
#include "bench/summary.h"
#include "bench/units.h"

namespace vtc::bench {
namespace {

using output::Table;

constexpr std::size_t most_slowest_updates = 20;
constexpr std::array<std::size_t, variants.size()> variants_by_version{0, 2, 1, 3, 4};
constexpr std::string_view unlike_mark = "renders differently";

std::string format_ratio(double ratio) { return fmt::format("{:+}%", std::lround(100 * (ratio - 1))); }

std::string format_verdict(const Ratio& ratio) {
  return ratio.verdict == TimeVerdict::no_difference ? std::string(name_of(ratio.verdict)) : format_ratio(ratio.ratio);
}

std::string format_range(const Ratio& ratio) { return format_ratio(ratio.low) + " to " + format_ratio(ratio.high); }

std::string format_time_and_spread(std::uint64_t time, double relative_spread) {
  return fmt::format("{} ±{:.0f}%", format_time(time), 50 * relative_spread);
}

Table time_table(const Report& report, const RuntimeSetup& setup, const RuntimeTotals& totals) {
  const std::uint64_t measured = count_in(totals.statuses, "measured");
  Table table{
      .title = fmt::format("Time on Vue {} and {}: {} of {} measured", runtime_scripts.vue2_version,
                           runtime_scripts.vue3_version, format_count(measured), format_count(report.templates.size())),
      .header = {"", "Mount", "Update"},
      .alignment = "lrr",
      .note =
          fmt::format("Sums, with a typical template's spread. {}, lists of {}, and {} in an update.", setup.browser,
                      report.items, setup.changes == "shown" ? "every shown value changed" : "no value changed")};
  for (const std::size_t variant : variants_by_version) {
    if (measured == 0) break;
    Table::Row& row = table.rows.emplace_back(Table::Row{std::string(variants[variant].label)});
    for (std::size_t each = 0; each < operations.size(); ++each) {
      row.push_back(format_time_and_spread(totals.times[variant][each], totals.typical_spreads[variant][each]));
    }
  }
  return table;
}

// Templates that go opposite ways, or half of which differ, do not add up to "no difference".
std::string format_median(const EffectTotal& total) {
  const std::size_t level = total.verdicts[static_cast<std::size_t>(TimeVerdict::no_difference)];
  const bool varies = total.median.verdict == TimeVerdict::no_difference && 2 * level <= total.templates;
  return varies && total.templates != 0 ? "varies" : format_verdict(total.median);
}

Table effect_table(const RuntimeTotals& totals) {
  Table table{.title = "What changes the time",
              .header = {"", "", "Median", "Middle half", "Templates", "Faster", "Same", "Slower"},
              .alignment = "llrrrrrr",
              .note = "Each row is of the templates whose code changes, and which render the same either way."};
  for (std::size_t effect = 0; effect < effects.size() && count_in(totals.statuses, "measured") != 0; ++effect) {
    for (std::size_t each = 0; each < operations.size(); ++each) {
      const EffectTotal& total = totals.changes[effect][each];
      const auto count = [&](TimeVerdict verdict) {
        return format_count(total.verdicts[static_cast<std::size_t>(verdict)]);
      };
      const bool is_unknown = total.templates == 0 && effects[effect].before < versions.size();
      table.rows.push_back({each == 0 ? std::string(effects[effect].label) : "", std::string(operations[each]),
                            is_unknown ? "not comparable" : format_median(total),
                            total.templates > 1 ? format_range(total.median) : "", format_count(total.templates),
                            count(TimeVerdict::faster), count(TimeVerdict::no_difference), count(TimeVerdict::slower)});
    }
  }
  return table;
}

Table prediction_table(const ByVersion<Prediction>& predictions) {
  Table table{.title = "How well the counts predict an update's time",
              .header = {"", "Vue 2", "Vue 3"},
              .alignment = "lrr",
              .note = "The costs are fitted to these templates. A correlation of 1 would rank them as the clock does."};
  const auto add_row = [&](std::string label, auto cell_of) {
    table.rows.push_back({std::move(label), cell_of(predictions[0]), cell_of(predictions[1])});
  };
  const auto error_of = [](const CostFit& fit) { return fmt::format("{:.0f}%", 100 * fit.typical_error); };
  add_row("rank correlation of vnodes and time",
          [](const Prediction& own) { return fmt::format("{:.2f}", own.rank_correlation); });
  add_row("median error, from vnodes alone", [&](const Prediction& own) { return error_of(own.by_counts); });
  add_row("median error, from these costs", [&](const Prediction& own) { return error_of(own.by_all_work); });
  for (std::size_t kind = 0; kind < kinds_of_work.size(); ++kind) {
    add_row(fmt::format("cost of {}", kinds_of_work[kind].label), [&](const Prediction& own) {
      return format_time(static_cast<std::uint64_t>(std::round(own.by_all_work.costs[kind])));
    });
  }
  return table;
}

std::vector<const TemplateReport*> slowest_to_update(const Report& report, std::size_t most_files) {
  const auto slower_update = [](const TemplateReport* entry) {
    return std::max(entry->runtime.time(0, update_operation), entry->runtime.time(1, update_operation));
  };
  std::vector<const TemplateReport*> entries;
  for (const TemplateReport& entry : report.templates) {
    if (slower_update(&entry) != 0) entries.push_back(&entry);
  }
  std::stable_sort(entries.begin(), entries.end(),
                   [&](auto left, auto right) { return slower_update(left) > slower_update(right); });
  entries.resize(std::min({entries.size(), most_files, most_slowest_updates}));
  return entries;
}

Table slowest_update_table(const std::vector<const TemplateReport*>& entries) {
  Table table{.title = "Slowest updates", .header = {"Template", "Vue 2", "Vue 3", "Change"}, .alignment = "lrrr"};
  for (const TemplateReport* const entry : entries) {
    const Measurement& own = entry->runtime;
    Table::Row& row = table.rows.emplace_back(Table::Row{entry->file});
    for (const Version& version : versions) {
      row.push_back(own.timings[version.index] ? format_time(own.time(version.index, update_operation)) : "rejected");
    }
    const std::optional<Measurement::Change>& change = own.changes.front();
    row.push_back(!change             ? ""
                  : own.renders_alike ? format_verdict(change->ratios[update_operation])
                                      : std::string(unlike_mark));
  }
  return table;
}

Table saving_table(const std::vector<const TemplateReport*>& entries) {
  Table table{.title = "What each optimisation does to those updates",
              .header = {"Template", "Static trees", "Hoisting", "Blocks"},
              .alignment = "lrrr"};
  for (const TemplateReport* const entry : entries) {
    Table::Row& row = table.rows.emplace_back(Table::Row{entry->file});
    for (const std::optional<Measurement::Change>& change : std::span(entry->runtime.changes).subspan(1)) {
      row.push_back(change ? format_verdict(change->ratios[update_operation]) : "");
    }
  }
  return table;
}

Table unmeasured_table(const Report& report) {
  Table table{.header = {"Template", "Status", "Reason"}, .alignment = "lll"};
  for (const TemplateReport& entry : report.templates) {
    const Measurement& own = entry.runtime;
    if (!own.is_measured() && own.reason != not_among_costliest) {
      table.rows.push_back({entry.file, own.status, own.reason});
    }
  }
  std::stable_partition(table.rows.begin(), table.rows.end(), [](const Table::Row& row) { return row[1] == "failed"; });
  table.title = "Templates not timed on both runtimes: " + format_count(table.rows.size());
  return table;
}

}  // namespace

std::vector<Table> runtime_tables(const Report& report, std::size_t most_files) {
  if (!report.runtime) return {};
  const RuntimeTotals totals = runtime_totals(report);
  const std::vector<const TemplateReport*> slowest = slowest_to_update(report, most_files);
  return {time_table(report, *report.runtime, totals),
          effect_table(totals),
          totals.predictions ? prediction_table(*totals.predictions) : Table{},
          slowest_update_table(slowest),
          saving_table(slowest),
          shortened(unmeasured_table(report), most_files)};
}

Table measurement_table(const Measurement& measurement) {
  Table table{.title = "On the runtimes", .header = {"", "Mount", "Update"}, .alignment = "lrr"};
  for (const std::size_t variant : variants_by_version) {
    if (!measurement.timings[variant]) continue;
    Table::Row& row = table.rows.emplace_back(Table::Row{std::string(variants[variant].label)});
    for (std::size_t each = 0; each < operations.size(); ++each) {
      row.push_back(
          format_time_and_spread(measurement.time(variant, each), measurement.relative_spread(variant, each)));
    }
  }
  for (std::size_t effect = 0; effect < effects.size(); ++effect) {
    const std::optional<Measurement::Change>& change = measurement.changes[effect];
    if (!change) continue;
    Table::Row& row = table.rows.emplace_back(Table::Row{std::string(effects[effect].label)});
    for (const Ratio& ratio : change->ratios) {
      row.push_back(
          fmt::format("{} ({})", format_verdict(ratio), change->is_same_code ? "same code" : format_range(ratio)));
    }
  }
  if (measurement.is_measured() && !measurement.renders_alike) table.note = "The versions render it differently.";
  return table;
}

}  // namespace vtc::bench
