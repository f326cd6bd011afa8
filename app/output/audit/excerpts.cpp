#include "app/output/audit/excerpts.h"

#include <algorithm>
#include <map>
#include <vector>

#include "app/output/audit/sources.h"

namespace vtc::output {
namespace {

// As many as web/ui/excerpt.js shows.
constexpr std::uint32_t excerpt_lines_of_place = 3;

using LineRun = std::pair<std::uint32_t, std::uint32_t>;  // The first line and the last.

struct QuotedParts {
  std::vector<LineRun> marked;
  std::vector<Span> edited;
};

std::map<std::string_view, QuotedParts> quoted_parts_by_file(const audit::Report& report) {
  std::map<std::string_view, QuotedParts> by_file;
  const auto add_place = [&](const audit::Place& place) {
    const std::uint32_t first = place.start.line;
    by_file[place.file].marked.emplace_back(first,
                                            std::clamp(place.end.line, first, first + excerpt_lines_of_place - 1));
  };
  for (const audit::FileReport& file : report.files) {
    for (const audit::Finding& finding : file.findings) {
      add_place(finding.place);
      for (const audit::Place& place : finding.related) add_place(place);
      if (finding.fix == nullptr) continue;
      for (const audit::Edit& edit : finding.fix->edits) by_file[edit.file].edited.push_back(edit.span);
    }
  }
  return by_file;
}

std::vector<LineRun> joined_line_runs(QuotedParts parts, const LineIndex& lines) {
  std::vector<LineRun>& runs = parts.marked;
  for (const Span span : parts.edited)
    runs.emplace_back(lines.position(span.begin).line, lines.position(span.end).line);
  std::sort(runs.begin(), runs.end());
  std::vector<LineRun> joined;
  for (const auto& [first, last] : runs) {
    // The file may have lost lines since the audit read it.
    if (last > lines.line_count()) continue;
    if (joined.empty() || first > joined.back().second + 1) joined.emplace_back(first, last);
    joined.back().second = std::max(joined.back().second, last);
  }
  return joined;
}

}  // namespace

void write_excerpts(JsonWriter& json, const audit::Report& report, const FileSource& files) {
  json.begin_array();
  Arena scratch;
  for (auto& [file, parts] : quoted_parts_by_file(report)) {
    scratch.reset();
    const LineIndex& lines = Sources(files, scratch).lines(file);
    json.begin_object().key("file").string(file).key("parts").begin_array();
    for (const auto& [first, last] : joined_line_runs(std::move(parts), lines)) {
      const Span part{lines.line(first).begin, lines.line(last).end};
      json.begin_object().key("start").position(lines.position(part.begin));
      json.key("text").string(part.in(lines.text())).end_object();
    }
    json.end_array().end_object();
  }
  json.end_array();
}

}  // namespace vtc::output
