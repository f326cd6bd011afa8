#include "app/output/audit/markdown_report.h"

#include "app/output/audit/finding_text.h"
#include "app/output/audit/summary.h"
#include "app/output/code_frame.h"
#include "app/output/markdown.h"
#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

constexpr std::size_t files_ranked_in_markdown = 20;

void write_list_item(TextWriter& out, std::string_view label, std::string_view prose) {
  if (prose.empty()) return;
  markdown::write_prose(out << "- " << label << ": ", prose);
  out << '\n';
}

void write_finding_section(TextWriter& out, const audit::Finding& finding, const LineIndex& lines) {
  out << "\n**" << name_of(finding.severity) << "** (" << name_of(finding.certainty) << ") `" << finding.rule->id;
  out << "` at " << finding.place.start.line << ':' << finding.place.start.column << ": ";
  markdown::write_prose(out, finding.message);

  TextWriter frame(out.arena(), false);
  write_code_frame(frame, lines, finding.place.span, Style::plain);
  markdown::write_code_block(out << "\n\n", "text", frame.view());
  write_list_item(out << '\n', "Vue 2", finding.vue2);
  write_list_item(out, "Vue 3", finding.vue3);
  if (finding.fix != nullptr) {
    write_list_item(out, out.arena().concat({"Fix (", describe_safety(*finding.fix), ")"}), finding.fix->description);
    write_list_item(out, "It assumes", finding.fix->assumption);
  } else {
    write_list_item(out, "Advice", finding.advice);
  }
  std::string_view separator = "- Related: ";
  for (const audit::Place& place : finding.related) {
    markdown::write_text(out << std::exchange(separator, ", "), place.file);
    out << ':' << place.start.line;
  }
  if (!finding.related.empty()) out << '\n';
}

}  // namespace

void write_markdown_summary(TextWriter& out, const audit::Report& report, std::size_t in_baseline) {
  write_verdict(out << "# Vue 3 migration audit\n\n", report, in_baseline);
  markdown::write_table(out, rule_ranking(report));
  markdown::write_table(out, file_ranking(report, files_ranked_in_markdown));
  markdown::write_table(out, unaudited_files(report));
}

void write_markdown_findings_title(TextWriter& out, const audit::Report& report) {
  if (count_findings(report).total() != 0) out << "\n## Findings\n";
}

void write_findings_markdown(TextWriter& out, const audit::FileReport& file, Sources& sources) {
  if (file.findings.empty()) return;
  markdown::write_text(out << "\n### ", file.file);
  out << '\n';
  for (const audit::Finding& finding : file.findings) write_finding_section(out, finding, sources.lines(file.file));
}

}  // namespace vtc::output
