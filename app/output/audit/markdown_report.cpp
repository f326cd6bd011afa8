#include "app/output/audit/markdown_report.h"

#include <algorithm>
#include <optional>
#include <span>

#include "app/output/audit/finding_text.h"
#include "app/output/audit/sources.h"
#include "app/output/audit/summary.h"
#include "app/output/audit/worst_first.h"
#include "app/output/code_frame.h"
#include "app/output/markdown.h"
#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

constexpr std::size_t files_ranked_in_markdown = 20;
// A finding lists one related place for this many bytes of the limit: 15 in a comment.
constexpr std::size_t room_for_each_related_place = 4096;
// One table or finding gets at most this part of the room, so that it cannot crowd out the others.
constexpr std::size_t largest_share_divisor = 6;
constexpr std::size_t room_for_last_note = 512;

void write_list_item(TextWriter& out, std::string_view label, std::string_view prose) {
  if (prose.empty()) return;
  markdown::write_prose(out << "- " << label << ": ", prose);
  out << '\n';
}

void write_finding_section(TextWriter& out, const audit::Finding& finding, const LineIndex& lines,
                           std::size_t most_related) {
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
  const std::size_t listed = std::min<std::size_t>(finding.related.size(), most_related);
  for (const audit::Place& place : std::span(finding.related.begin(), listed)) {
    markdown::write_text(out << std::exchange(separator, ", "), place.file);
    out << ':' << place.start.line;
  }
  if (listed < finding.related.size()) out << " and " << finding.related.size() - listed << " more";
  if (!finding.related.empty()) out << '\n';
}

std::size_t markdown_size_of(const Table::Row& row, Arena& scratch) {
  scratch.reset();
  TextWriter text(scratch, false);
  for (const std::string& cell : row) markdown::write_text(text << " | ", cell);
  return text.view().size() + 2;
}

void write_table_within(TextWriter& out, Table table, std::size_t room) {
  Arena scratch;
  std::size_t kept = 0;
  for (std::size_t size = 0; kept < table.rows.size(); ++kept) {
    size += markdown_size_of(table.rows[kept], scratch);
    if (size > room) break;
  }
  if (kept < table.rows.size()) {
    const std::string left_out = std::to_string(table.rows.size() - kept) + " more rows are left out for lack of room.";
    table.note = table.note.empty() ? left_out : left_out + ' ' + table.note;
    table.rows.resize(kept);
    if (kept == 0) table.rows.emplace_back(table.header.size());
  }
  markdown::write_table(out, table);
}

// Returns the counts of those that did not fit.
FindingCounts write_findings_within(TextWriter& out, const audit::Report& report, const FileSource& files,
                                    std::size_t most_bytes) {
  FindingCounts left_out;
  Arena file_memory;
  Arena scratch;
  std::optional<Sources> sources;
  std::string_view read_file;
  std::string_view titled_file;
  bool is_full = false;
  for (const audit::Finding* finding : worst_first(report)) {
    if (is_full) {
      left_out.add(*finding);
      continue;
    }
    const std::string_view file = finding->place.file;
    if (std::exchange(read_file, file) != file || !sources) {
      file_memory.reset();
      sources.emplace(files, file_memory);
    }
    scratch.reset();
    TextWriter section(scratch, false);
    if (file != titled_file) {
      markdown::write_text(section << "\n### ", file);
      section << '\n';
    }
    write_finding_section(section, *finding, sources->lines(file), most_bytes / room_for_each_related_place);

    const bool is_oversized = section.view().size() > most_bytes / largest_share_divisor;
    is_full = !is_oversized && out.view().size() + section.view().size() > most_bytes;
    if (is_oversized || is_full) {
      left_out.add(*finding);
    } else {
      out.buffer() << section.view();
      titled_file = file;
    }
  }
  return left_out;
}

}  // namespace

void write_markdown_report(TextWriter& out, const audit::Report& report, const FileSource& files,
                           const MarkdownRequest& request) {
  const std::size_t share = request.most_bytes / largest_share_divisor;
  write_verdict(out << "# Vue 3 migration audit\n\n", report, request.in_baseline);
  write_table_within(out, rule_ranking(report), share);
  write_table_within(out, file_ranking(report, files_ranked_in_markdown), share);
  write_table_within(out, unaudited_files(report), share);
  if (!request.has_findings || count_findings(report).total() == 0) return;

  const FindingCounts left_out =
      write_findings_within(out << "\n## Findings\n", report, files, request.most_bytes - room_for_last_note);
  if (left_out.total() == 0) return;
  (out << "\n**").count(left_out.total(), "more finding") << " left out** to fit GitHub's limit: ";
  write_counts(out, left_out);
  out << ". `--fit none` and `--format html` show all.\n";
}

}  // namespace vtc::output
