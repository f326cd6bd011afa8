#include "bench/comparison.h"

#include <fmt/core.h>

#include <algorithm>

#include "bench/summary.h"
#include "bench/units.h"
#include "common/base/paths.h"

namespace vtc::bench {
namespace {

using Unit = Movement::Unit;

// One template's time is listed only if it moved by more than timing noise does.
constexpr std::uint64_t notable_time_factor = 2;
constexpr std::uint64_t notable_nanoseconds = 20'000;
// On the runtimes, two runs differ by more than the rounds of one do.
constexpr double drift_between_runs = 0.5;

std::string_view path_in_corpus(const Report& report, std::string_view file) {
  return report.corpus.size() == 1 ? path_within(report.corpus.front(), file).value_or(file) : file;
}

std::uint64_t sum_of(const Tally& tally) {
  std::uint64_t sum = 0;
  for (const auto& entry : tally) sum += entry.second;
  return sum;
}

// Every compared figure of one template, always in the same order.
std::vector<Movement> movements_of(const TemplateReport& before, const TemplateReport& after) {
  std::vector<Movement> movements;
  for (const Version& version : versions) {
    const Figures& old = before.compiled[version.index].figures;
    const Figures& now = after.compiled[version.index].figures;
    const auto add = [&](std::string_view figure, Unit unit, std::uint64_t from, std::uint64_t to) {
      movements.push_back({after.file, fmt::format("{} {}", version.name, figure), unit, from, to});
    };
    for (std::size_t phase = 0; phase < version.phases.size(); ++phase) {
      add(version.phases[phase], Unit::nanoseconds, old.phases[phase], now.phases[phase]);
    }
    add("compile", Unit::nanoseconds, total_of(old.phases), total_of(now.phases));
    add("generated code", Unit::bytes, old.output_bytes, now.output_bytes);
    add("errors", Unit::count, old.errors, now.errors);
    add("vnodes created", Unit::count, old.cost.created, now.cost.created);
    add("vnodes patched", Unit::count, old.cost.patched, now.cost.patched);
  }
  movements.push_back({after.file, "differences", Unit::count, sum_of(before.differences), sum_of(after.differences)});
  return movements;
}

bool is_notable(const Movement& movement) {
  const auto [low, high] = std::minmax(movement.before, movement.after);
  if (movement.unit != Unit::nanoseconds) return low != high;
  return high - low > notable_nanoseconds && high > low * notable_time_factor;
}

void add_to_total(Comparison& comparison, std::size_t index, const Movement& own) {
  if (index == comparison.totals.size()) comparison.totals.push_back({"", own.figure, own.unit});
  Movement& total = comparison.totals[index];
  total.before = explain::plus(total.before, own.before);
  total.after = explain::plus(total.after, own.after);
}

// Its totals start at `index`.
void add_runtime(Comparison& comparison, std::size_t index, const TemplateReport& before, const TemplateReport& after) {
  if (!before.runtime.is_measured() || !after.runtime.is_measured()) return;
  for (const Version& version : versions) {
    for (std::size_t each = 0; each < operations.size(); ++each) {
      const Movement own{after.file, fmt::format("{} {}", version.name, operations[each]), Unit::nanoseconds,
                         before.runtime.time(version.index, each), after.runtime.time(version.index, each)};
      add_to_total(comparison, index++, own);
      const double noise = drift_between_runs + before.runtime.relative_spread(version.index, each) +
                           after.runtime.relative_spread(version.index, each);
      const auto [low, high] = std::minmax(own.before, own.after);
      if (static_cast<double>(high) > static_cast<double>(low) * (1 + noise)) comparison.templates.push_back(own);
    }
  }
}

std::string caveat_for(const Report& earlier, const Report& current) {
  if (earlier.items != current.items || earlier.conditions_hold != current.conditions_hold) {
    return "The runs differ in --items or --conditions, which moves the counts. Runtime times are not compared.";
  }
  if (!current.runtime) return "";
  if (!earlier.runtime) return "The earlier report was made without --runtime.";
  if (earlier.runtime->changes == current.runtime->changes) return "";
  return "The runs differ in --changes, so runtime times are not compared.";
}

void add_template(Comparison& comparison, const TemplateReport& before, const TemplateReport& after) {
  ++comparison.shared_templates;
  const std::vector<Movement> movements = movements_of(before, after);
  for (std::size_t index = 0; index < movements.size(); ++index) {
    add_to_total(comparison, index, movements[index]);
    if (is_notable(movements[index])) comparison.templates.push_back(movements[index]);
  }
  if (comparison.caveat.empty()) add_runtime(comparison, movements.size(), before, after);
  if (before.compiled[0].code != after.compiled[0].code || before.compiled[1].code != after.compiled[1].code) {
    comparison.with_other_code.push_back(after.file);
  }
}

output::Table::Row cells_of(const Movement& movement) {
  const auto format = movement.unit == Unit::nanoseconds ? format_time
                      : movement.unit == Unit::bytes     ? format_size
                                                         : format_count;
  output::Table::Row cells{movement.figure, format(movement.before), format(movement.after),
                           format_change(movement.before, movement.after)};
  if (!movement.file.empty()) cells.insert(cells.begin(), movement.file);
  return cells;
}

}  // namespace

Comparison compare(const std::string& earlier_path, const Report& earlier, const Report& current) {
  std::map<std::string_view, const TemplateReport*> unmatched;
  for (const TemplateReport& entry : earlier.templates) unmatched[path_in_corpus(earlier, entry.file)] = &entry;

  Comparison comparison{.earlier_report = earlier_path, .caveat = caveat_for(earlier, current)};
  for (const TemplateReport& entry : current.templates) {
    if (const auto match = unmatched.extract(path_in_corpus(current, entry.file))) {
      add_template(comparison, *match.mapped(), entry);
    } else {
      comparison.added.push_back(entry.file);
    }
  }
  for (const auto& left_over : unmatched) comparison.removed.push_back(left_over.second->file);
  // What a template does matters more than how long it took.
  std::stable_partition(comparison.templates.begin(), comparison.templates.end(),
                        [](const Movement& movement) { return movement.unit != Unit::nanoseconds; });
  return comparison;
}

std::vector<output::Table> comparison_tables(const Comparison& comparison, std::size_t most_files) {
  output::Table totals{
      .title = "Compared with " + comparison.earlier_report,
      .header = {"", "Before", "After", "Change"},
      .alignment = "lrrr",
      .note = fmt::format("Sums over the templates that are in both reports: {}.", comparison.shared_templates)};
  if (!comparison.caveat.empty()) totals.note += " " + comparison.caveat;
  for (const Movement& movement : comparison.totals) totals.rows.push_back(cells_of(movement));

  output::Table files{.title = "Templates that changed", .header = {"Template", "Change"}, .alignment = "ll"};
  for (const std::string& file : comparison.with_other_code) files.rows.push_back({file, "other code"});
  for (const std::string& file : comparison.added) files.rows.push_back({file, "added"});
  for (const std::string& file : comparison.removed) files.rows.push_back({file, "removed"});

  output::Table moved{.title = "Figures that moved",
                      .header = {"Template", "Figure", "Before", "After", "Change"},
                      .alignment = "llrrr"};
  for (const Movement& movement : comparison.templates) moved.rows.push_back(cells_of(movement));
  return {std::move(totals), shortened(std::move(files), most_files), shortened(std::move(moved), most_files)};
}

}  // namespace vtc::bench
