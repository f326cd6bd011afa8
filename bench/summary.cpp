#include "bench/summary.h"

#include <fmt/format.h>

#include <algorithm>

#include "bench/comparison.h"
#include "bench/peers.h"
#include "bench/runtime/tables.h"
#include "bench/units.h"

namespace vtc::bench {
namespace {

using output::Table;

Table output_table(const ByVersion<Figures>& figures) {
  const auto& [vue2, vue3] = figures;
  return {
      .title = "Output and the cost of a re-render",
      .header = {"", "Vue 2", "Vue 3"},
      .alignment = "lrr",
      .rows = {{"template size", format_size(vue2.input_bytes), format_size(vue3.input_bytes)},
               {"generated code", format_size(vue2.output_bytes), format_size(vue3.output_bytes)},
               {"compile errors", format_count(vue2.errors), format_count(vue3.errors)},
               {"vnodes created", format_count(vue2.cost.created), format_count(vue3.cost.created)},
               {"vnodes patched", format_count(vue2.cost.patched), format_count(vue3.cost.patched)}},
      .note = "Vnodes are counted for one re-render of every template, as `vtc explain` counts them.",
  };
}

Table hoisting_table(const ByVersion<Figures>& figures) {
  Table table{.title = "Hoisted and cached", .header = {"Version", "What", "Count"}, .alignment = "llr"};
  for (const HoistingKind& kind : hoisting_kinds) {
    table.rows.push_back({std::string(versions[kind.version].name), std::string(kind.label),
                          format_count(count_in(figures[kind.version].hoisted, kind.key))});
  }
  return table;
}

Table difference_table(const Totals& totals) {
  std::vector<std::pair<std::string, std::uint64_t>> kinds(totals.differences.begin(), totals.differences.end());
  std::stable_sort(kinds.begin(), kinds.end(), [](auto& left, auto& right) { return left.second > right.second; });
  Table table{.title = "Differences between the two outputs",
              .header = {"Kind", "Differences", "Templates"},
              .alignment = "lrr",
              .note = "`vtc diff FILE` shows each one; `vtc audit` picks out those that change behaviour."};
  for (const auto& [kind, count] : kinds) {
    table.rows.push_back({kind, format_count(count), format_count(count_in(totals.templates_by_difference, kind))});
  }
  return table;
}

Table one_sided_error_table(const Report& report, const Version& version) {
  Table table{.header = {"Template", "First error"}, .alignment = "ll"};
  for (const TemplateReport& entry : report.templates) {
    if (!entry.fails_only_in(version)) continue;
    const Problem& first = entry.compiled[version.index].errors.front();
    table.rows.push_back({fmt::format("{}:{}:{}", entry.file, first.line, first.column), first.message});
  }
  table.title = fmt::format("Templates that only {} rejects: {}", version.name, format_count(table.rows.size()));
  return table;
}

Table slowest_table(const Report& report, std::size_t most_files) {
  const auto time_of = [](const TemplateReport* entry, std::size_t version) {
    return total_of(entry->compiled[version].figures.phases);
  };
  std::vector<const TemplateReport*> entries;
  entries.reserve(report.templates.size());
  for (const TemplateReport& entry : report.templates) entries.push_back(&entry);
  std::stable_sort(entries.begin(), entries.end(), [&](auto left, auto right) {
    return time_of(left, 0) + time_of(left, 1) > time_of(right, 0) + time_of(right, 1);
  });
  entries.resize(std::min(entries.size(), most_files));

  Table table{.title = "Slowest templates", .header = {"Template", "Size", "Vue 2", "Vue 3"}, .alignment = "lrrr"};
  for (const TemplateReport* entry : entries) {
    table.rows.push_back({entry->file, format_size(entry->compiled[1].figures.input_bytes),
                          format_time(time_of(entry, 0)), format_time(time_of(entry, 1))});
  }
  return table;
}

Table omission_table(const Report& report) {
  Table table{.title = "Files not measured: " + format_count(report.omissions.size()),
              .header = {"File", "Status", "Reason"},
              .alignment = "lll"};
  for (const Omission& omission : report.omissions) {
    table.rows.push_back({omission.file, std::string(omission.status), omission.reason});
  }
  return table;
}

}  // namespace

std::string headline(const Report& report) {
  return fmt::format("{} template{} from {}, each compiled by both pipelines on one thread at {:.0f} MHz{}.",
                     format_count(report.templates.size()), report.templates.size() == 1 ? "" : "s",
                     fmt::join(report.corpus, ", "), report.machine.megahertz,
                     report.machine.is_optimised_build ? "" : " (unoptimised build)");
}

Table phase_table(const ByVersion<Figures>& figures) {
  Table table{
      .title = "Compile time", .header = {"Vue 2", "Time", "MB/s", "Vue 3", "Time", "MB/s"}, .alignment = "lrrlrr"};
  table.rows.resize(versions.front().phases.size() + 1);
  for (const Version& version : versions) {
    const Figures& own = figures[version.index];
    const auto add_cells = [&](Table::Row& row, std::string_view name, std::uint64_t time) {
      row.insert(row.end(), {std::string(name), format_time(time), format_megabytes_per_second(own.input_bytes, time)});
    };
    for (std::size_t phase = 0; phase < version.phases.size(); ++phase) {
      add_cells(table.rows[phase], version.phases[phase], own.phases[phase]);
    }
    add_cells(table.rows.back(), "all", total_of(own.phases));
  }
  return table;
}

std::vector<Table> summary_tables(const Report& report, std::size_t most_files) {
  const Totals totals = report.totals();
  Table phases = phase_table(totals.figures);
  phases.note = "A template's time is the fastest of its passes, and these are the sums.";
  std::vector<Table> tables{
      std::move(phases),
      output_table(totals.figures),
      hoisting_table(totals.figures),
      difference_table(totals),
      shortened(one_sided_error_table(report, versions[1]), most_files),
      shortened(one_sided_error_table(report, versions[0]), most_files),
      slowest_table(report, std::min<std::size_t>(most_files, 20)),
      shortened(omission_table(report), most_files),
      peer_table(report.peers),
  };
  for (Table& table : runtime_tables(report, most_files)) tables.push_back(std::move(table));
  if (report.comparison) {
    for (Table& table : comparison_tables(*report.comparison, most_files)) tables.push_back(std::move(table));
  }
  return tables;
}

Table shortened(Table table, std::size_t most_rows) {
  if (table.rows.size() <= most_rows) return table;
  table.note = fmt::format("And {} more, in report.md.", format_count(table.rows.size() - most_rows));
  table.rows.resize(most_rows);
  return table;
}

}  // namespace vtc::bench
