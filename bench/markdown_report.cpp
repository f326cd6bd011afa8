#include "bench/markdown_report.h"

#include <fmt/core.h>

#include <limits>

#include "app/output/markdown.h"
#include "bench/runtime/tables.h"
#include "bench/summary.h"
#include "bench/units.h"
#include "common/base/text.h"

namespace vtc::bench {
namespace {

namespace markdown = output::markdown;

constexpr std::size_t longest_shown_code = 8 << 10;
constexpr std::size_t most_shown_errors = 10;

void write_version_facts(output::TextWriter& out, const Version& version, const Compiled& compiled) {
  const Figures& figures = compiled.figures;
  out << "- " << version.name << ": " << format_size(figures.output_bytes) << " of code; ";
  if (figures.cost.overflowed()) {
    out << "the count of a re-render's vnodes overflows";
  } else {
    (out << "a re-render creates ").count(figures.cost.created, "vnode") << " and patches " << figures.cost.patched;
  }
  for (const HoistingKind& kind : hoisting_kinds) {
    const std::uint64_t count = kind.version == version.index ? count_in(figures.hoisted, kind.key) : 0;
    if (count != 0) out << "; " << kind.label << ": " << count;
  }
  out << '\n';
  for (std::size_t index = 0; index < std::min(compiled.errors.size(), most_shown_errors); ++index) {
    const Problem& error = compiled.errors[index];
    markdown::write_prose(out << "  - Error at " << error.line << ':' << error.column << ": ", error.message);
    out << '\n';
  }
}

void write_side_by_side(output::TextWriter& out, const TemplateReport& entry) {
  out << "\n<table><tr><th>Vue 2</th><th>Vue 3</th></tr><tr>";
  for (const Compiled& compiled : entry.compiled) {
    markdown::write_code_block(out << "<td valign=\"top\">\n\n", "js", clip_utf8(compiled.code, longest_shown_code));
    out << (compiled.code.size() > longest_shown_code ? "\nThe rest is in report.json.\n" : "") << "\n</td>";
  }
  out << "</tr></table>\n";
}

void write_template_section(output::TextWriter& out, const TemplateReport& entry) {
  output::Table phases = phase_table({entry.compiled[0].figures, entry.compiled[1].figures});
  phases.title = entry.file;
  markdown::write_table(out, phases, "###");
  out << '\n';
  for (const Version& version : versions) write_version_facts(out, version, entry.compiled[version.index]);
  std::string_view separator = "- Differences: ";
  for (const auto& [kind, count] : entry.differences) out << std::exchange(separator, ", ") << kind << ' ' << count;
  out << (entry.differences.empty() ? "" : "\n");
  markdown::write_table(out, measurement_table(entry.runtime), "####");
  write_side_by_side(out, entry);
}

output::Table benchmark_table(const std::vector<BenchmarkRun>& runs) {
  output::Table table{.title = "Google Benchmark cases",
                      .header = {"Case", "Passes", "Mean time of a pass", "MB/s", "Allocations a template"},
                      .alignment = "lrrrr"};
  for (const BenchmarkRun& run : runs) {
    table.rows.push_back(
        {run.name, std::to_string(run.passes), format_time(static_cast<std::uint64_t>(run.nanoseconds)),
         fmt::format("{:.1f}", run.bytes_per_second * 1e-6), fmt::format("{:.2f}", run.allocations_per_template)});
  }
  return table;
}

}  // namespace

void write_markdown_report(output::TextWriter& out, const Report& report) {
  markdown::write_text(out << "# Vue 2 and Vue 3 template compilers\n\n", headline(report));
  out << '\n';
  for (const output::Table& table : summary_tables(report, std::numeric_limits<std::size_t>::max())) {
    markdown::write_table(out, table);
  }
  markdown::write_table(out, benchmark_table(report.benchmarks));
  out << "\n## Each template\n";
  for (const TemplateReport& entry : report.templates) write_template_section(out, entry);
}

}  // namespace vtc::bench
