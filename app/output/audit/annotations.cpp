#include "app/output/audit/annotations.h"

#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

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

void begin_annotation(TextWriter& out, std::string_view level, std::string_view file) {
  if (file.starts_with("./")) file.remove_prefix(2);
  write_percent_escaped(out << "::" << level << " file=", file, special_in_property);
}

void write_annotation(TextWriter& out, const audit::Finding& finding) {
  const audit::Place& place = finding.place;
  begin_annotation(out, finding.severity == audit::Severity::info ? "notice" : name_of(finding.severity), place.file);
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

}  // namespace

void write_annotations(TextWriter& out, const audit::FileReport& file) {
  if (file.status != audit::FileStatus::audited) {
    begin_annotation(out, file.status == audit::FileStatus::failed ? "error" : "notice", file.file);
    if (file.reason_position) out << ",line=" << file.reason_position->line;
    write_percent_escaped(out << ",title=" << name_of(file.status) << "::", file.reason, special_in_message);
    out << '\n';
  }
  for (const audit::Finding& finding : file.findings) write_annotation(out, finding);
}

}  // namespace vtc::output
