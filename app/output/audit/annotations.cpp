#include "app/output/audit/annotations.h"

#include <algorithm>
#include <array>

#include "app/output/audit/worst_first.h"
#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

constexpr std::size_t annotations_of_a_level = 10;
constexpr std::string_view special_in_message = "%\r\n";
constexpr std::string_view special_in_property = "%\r\n:,";

void write_percent_escaped(TextWriter& out, std::string_view text, std::string_view special) {
  while (true) {
    const std::size_t next = text.find_first_of(special);
    out.inline_text(text.substr(0, next));
    if (next == std::string_view::npos) return;
    out << '%' << "0123456789ABCDEF"[text[next] >> 4] << "0123456789ABCDEF"[text[next] & 0xF];
    text.remove_prefix(next + 1);
  }
}

void begin_annotation(TextWriter& out, audit::Severity severity, std::string_view file) {
  const std::string_view level = severity == audit::Severity::info ? "notice" : name_of(severity);
  write_percent_escaped(out << "::" << level << " file=", file, special_in_property);
}

void write_annotation(TextWriter& out, const audit::Finding& finding, std::string_view file) {
  const audit::Place& place = finding.place;
  begin_annotation(out, finding.severity, file);
  out << ",line=" << place.start.line << ",endLine=" << place.end.line;
  // GitHub takes columns only for a single line.
  if (place.start.line == place.end.line) out << ",col=" << place.start.column << ",endColumn=" << place.end.column;
  out << ",title=" << finding.rule->id << (finding.certainty == audit::Certainty::possible ? " (possible)" : "")
      << "::";
  write_percent_escaped(out, finding.message, special_in_message);
  write_percent_escaped(out << "%0AVue 2: ", finding.vue2, special_in_message);
  write_percent_escaped(out << "%0AVue 3: ", finding.vue3, special_in_message);
  if (finding.fix == nullptr) write_percent_escaped(out << "%0AAdvice: ", finding.advice, special_in_message);
  if (!finding.related.empty()) (out << "%0A").count(finding.related.size(), "related place");
  out << '\n';
}

void write_annotation(TextWriter& out, const audit::FileReport& report, std::string_view file) {
  begin_annotation(out, report.severity_of_unread(), file);
  if (report.reason_position) out << ",line=" << report.reason_position->line;
  write_percent_escaped(out << ",title=" << name_of(report.status) << "::", report.reason, special_in_message);
  out << '\n';
}

// What is to be said at one of GitHub's levels. The files come first, since all that is in them is unknown.
struct AnnotationLevel {
  std::vector<const audit::FileReport*> files;
  std::vector<const audit::Finding*> findings;
  std::size_t left_out = 0;

  void keep(std::size_t most) {
    const std::size_t before = files.size() + findings.size();
    files.resize(std::min(files.size(), most));
    findings.resize(std::min(findings.size(), most - files.size()));
    left_out += before - files.size() - findings.size();
  }
};

}  // namespace

void write_annotations(TextWriter& out, const audit::Report& report, const PathNamer& name_of_path, bool fits_step) {
  std::array<AnnotationLevel, 3> levels;  // By severity.
  auto& [notices, warnings, errors] = levels;
  for (const audit::FileReport& file : report.files) {
    if (file.status == audit::FileStatus::audited) continue;
    levels[static_cast<std::size_t>(file.severity_of_unread())].files.push_back(&file);
  }
  for (const audit::Finding* finding : worst_first(report)) {
    levels[static_cast<std::size_t>(finding->severity)].findings.push_back(finding);
  }
  if (fits_step) {
    for (AnnotationLevel& level : levels) level.keep(annotations_of_a_level);
  }
  const bool is_cut = errors.left_out + warnings.left_out + notices.left_out != 0;
  if (is_cut) notices.keep(annotations_of_a_level - 1);

  for (const AnnotationLevel* level : {&errors, &warnings, &notices}) {
    for (const audit::FileReport* file : level->files) write_annotation(out, *file, name_of_path(file->file));
    for (const audit::Finding* finding : level->findings)
      write_annotation(out, *finding, name_of_path(finding->place.file));
  }
  if (!is_cut) return;
  (out << "::notice title=More findings::Left out: ").count(errors.left_out, "more error") << ", ";
  (out.count(warnings.left_out, "more warning") << " and ").count(notices.left_out, "more notice");
  out << ". GitHub shows " << annotations_of_a_level
      << " annotations of a level for each step; --fit none prints all.\n";
}

}  // namespace vtc::output
