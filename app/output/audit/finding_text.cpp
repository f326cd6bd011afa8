#include "app/output/audit/finding_text.h"

#include <algorithm>

#include "app/output/code_frame.h"
#include "migration/audit/rule.h"

namespace vtc::output {
namespace {

constexpr std::size_t most_related_lines = 5;

TextWriter& begin_evidence(TextWriter& out, std::string_view label) {
  constexpr std::size_t label_width = 9;
  return (out << "  ").inline_text(label, Style::dim).repeat(' ', label_width - label.size());
}

void write_evidence(TextWriter& out, std::string_view label, std::string_view text) {
  if (!text.empty()) begin_evidence(out, label).inline_text(text) << '\n';
}

void write_related_lines(TextWriter& out, const List<audit::Place>& related) {
  for (std::size_t index = 0; index < std::min(related.size(), most_related_lines); ++index) {
    const audit::Place& place = related[index];
    begin_evidence(out, index == 0 ? "Related:" : "").inline_text(place.file);
    out << ':' << place.start.line << ':' << place.start.column << '\n';
  }
  if (related.size() <= most_related_lines) return;
  begin_evidence(out, "") << "and " << related.size() - most_related_lines << " more; --format jsonl lists them all\n";
}

}  // namespace

Style style_of(audit::Severity severity) {
  if (severity == audit::Severity::info) return Style::blue;
  return severity == audit::Severity::error ? Style::red : Style::yellow;
}

void write_finding_line(TextWriter& out, const audit::Finding& finding) {
  write_location(out, finding.place.file, finding.place.start);
  (out << ": ").inline_text(name_of(finding.severity), style_of(finding.severity));
  (out << (finding.certainty == audit::Certainty::possible ? " (possible): " : ": ")).inline_text(finding.message);
  (out.style(Style::dim) << " [" << finding.rule->id << ']').style(Style::plain) << '\n';
}

std::string_view describe_safety(const audit::Fix& fix) {
  if (fix.is_safe()) return fix.runs_on_vue2 ? "safe; still runs on Vue 2.7" : "safe; needs Vue 3";
  return fix.runs_on_vue2 ? "unsafe; still runs on Vue 2.7" : "unsafe; needs Vue 3";
}

void write_findings_text(TextWriter& out, const audit::FileReport& file, Sources& sources) {
  for (const audit::Finding& finding : file.findings) {
    write_finding_line(out, finding);
    write_code_frame(out, sources.lines(file.file), finding.place.span, style_of(finding.severity));
    write_evidence(out, "Vue 2:", finding.vue2);
    write_evidence(out, "Vue 3:", finding.vue3);
    write_related_lines(out, finding.related);
    if (finding.fix != nullptr) {
      begin_evidence(out, "Fix:").inline_text(finding.fix->description)
          << " (" << describe_safety(*finding.fix) << ")\n";
      write_evidence(out, "Assumes:", finding.fix->assumption);
    } else {
      write_evidence(out, "Advice:", finding.advice);
    }
    out << '\n';
  }
}

}  // namespace vtc::output
