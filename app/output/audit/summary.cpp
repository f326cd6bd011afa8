#include "app/output/audit/summary.h"

#include <algorithm>
#include <map>

#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

using audit::Severity;
using NamedCounts = std::vector<std::pair<std::string_view, FindingCounts>>;

Table ranking(std::string title, std::string subject, NamedCounts counts, std::size_t most_rows) {
  const auto weight = [](const NamedCounts::value_type& entry) {
    return std::tuple(entry.second.of(Severity::error), entry.second.of(Severity::warning), entry.second.total());
  };
  std::stable_sort(counts.begin(), counts.end(), [&](auto& left, auto& right) { return weight(left) > weight(right); });

  Table table{.title = std::move(title),
              .header = {std::move(subject), "Errors", "Warnings", "Info", "Safe", "Unsafe", "By hand"},
              .alignment = "lrrrrrr"};
  if (counts.size() > most_rows) {
    table.note = "And " + std::to_string(counts.size() - most_rows) + " more.";
    counts.resize(most_rows);
  }
  for (const auto& [name, own] : counts) {
    Table::Row& row = table.rows.emplace_back(1, std::string(name));
    for (const std::size_t count : {own.of(Severity::error), own.of(Severity::warning), own.of(Severity::info),
                                    own.safe_fixes, own.unsafe_fixes, own.by_hand()}) {
      row.push_back(count != 0 ? std::to_string(count) : "");
    }
  }
  return table;
}

std::size_t count_files(const audit::Report& report, audit::FileStatus status) {
  return static_cast<std::size_t>(std::count_if(report.files.begin(), report.files.end(),
                                                [=](const audit::FileReport& file) { return file.status == status; }));
}

}  // namespace

void FindingCounts::add(const audit::Finding& finding) {
  ++by_severity[static_cast<std::size_t>(finding.severity)];
  if (finding.fix == nullptr) return;
  // `vtc fix` leaves what is nearly always harmless to `--unsafe`.
  ++(finding.fix->is_safe() && finding.severity != Severity::info ? safe_fixes : unsafe_fixes);
}

FindingCounts count_findings(const audit::Report& report) {
  FindingCounts counts;
  for (const audit::FileReport& file : report.files) {
    for (const audit::Finding& finding : file.findings) counts.add(finding);
  }
  return counts;
}

Table rule_ranking(const audit::Report& report) {
  std::map<std::string_view, FindingCounts> by_rule;
  for (const audit::FileReport& file : report.files) {
    for (const audit::Finding& finding : file.findings) by_rule[finding.rule->id].add(finding);
  }
  return ranking("Findings by rule", "Rule", {by_rule.begin(), by_rule.end()}, by_rule.size());
}

Table file_ranking(const audit::Report& report, std::size_t most_files) {
  NamedCounts by_file;
  for (const audit::FileReport& file : report.files) {
    if (!file.findings.empty()) by_file.emplace_back(file.file, FindingCounts{});
    for (const audit::Finding& finding : file.findings) by_file.back().second.add(finding);
  }
  if (by_file.size() == 1) return {};
  return ranking("Files with the most findings", "File", std::move(by_file), most_files);
}

Table unaudited_files(const audit::Report& report) {
  Table table{.title = "Not audited, in whole or in part", .header = {"File", "Status", "Reason"}, .alignment = "lll"};
  for (const audit::FileReport& file : report.files) {
    if (file.status == audit::FileStatus::audited) continue;
    std::string place(file.file);
    if (const auto& at = file.reason_position)
      place += ':' + std::to_string(at->line) + ':' + std::to_string(at->column);
    table.rows.push_back({std::move(place), std::string(name_of(file.status)), std::string(file.reason)});
  }
  return table;
}

void write_unaudited_files(TextWriter& out, const audit::Report& report) {
  const Table table = unaudited_files(report);
  std::map<std::string, std::vector<std::string_view>> by_reason;
  for (const Table::Row& row : table.rows) by_reason[row[1] + ": " + row[2]].emplace_back(row[0]);
  if (!by_reason.empty()) (out << '\n').inline_text(table.title, Style::bold) << '\n';
  for (const auto& [reason, files] : by_reason) {
    (out << "  ").inline_text(reason) << '\n';
    for (const std::string_view file : files) (out << "    ").inline_text(file, Style::dim) << '\n';
  }
}

void write_counts(TextWriter& out, const FindingCounts& counts) {
  (out.count(counts.of(Severity::error), "error") << ", ").count(counts.of(Severity::warning), "warning");
  if (counts.of(Severity::info) != 0) out << ", " << counts.of(Severity::info) << " info";
}

void write_verdict(TextWriter& out, const audit::Report& report, std::size_t in_baseline) {
  const FindingCounts counts = count_findings(report);
  (out.style(Style::bold) << "Audited ")
      .count(count_files(report, audit::FileStatus::audited) + report.clean_files_dropped, "file");
  for (const audit::FileStatus status : {audit::FileStatus::skipped, audit::FileStatus::failed}) {
    if (const std::size_t count = count_files(report, status)) out << ", " << count << ' ' << name_of(status);
  }
  const auto is_unread = [](const audit::FileReport& file) { return file.unread != source::Unread::Kind::absent; };
  if (counts.total() == 0 && std::any_of(report.files.begin(), report.files.end(), is_unread)) {
    out << (in_baseline != 0 ? ": nothing new" : ": nothing found") << " in what could be read";
  } else if (counts.total() == 0) {
    out << (in_baseline != 0 ? ": no new findings" : ": no findings");
  } else {
    write_counts(out << ": ", counts);
  }
  (out << '.').style(Style::plain) << '\n';
  if (in_baseline != 0) (out << "The baseline hides ").count(in_baseline, "known finding") << ".\n";
  if (counts.total() == 0) return;
  out << "Work on these findings: " << counts.safe_fixes << " safe (`vtc fix`), " << counts.unsafe_fixes
      << " unsafe (`vtc fix --unsafe`), " << counts.by_hand() << " by hand.\n";
}

}  // namespace vtc::output
