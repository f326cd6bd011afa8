#include "api/findings.h"

#include "api/engine_options.h"
#include "api/open_file.h"
#include "migration/audit/rule.h"

namespace vtc::api {
namespace {

// The two enumerations have the same enumerators.
template <class To, class From>
To convert_severity(From severity) {
  return severity == From::error ? To::error : severity == From::warning ? To::warning : To::info;
}

Range range_of_place(const audit::Place& place) { return {location_of(place.start), location_of(place.end)}; }

Outcome outcome_of(const audit::FileReport& file) {
  if (file.status == audit::FileStatus::audited) return {};
  return {file.status == audit::FileStatus::skipped ? Status::skipped : Status::failed, std::string(file.reason),
          file.reason_position ? std::optional(location_of(*file.reason_position)) : std::nullopt};
}

// An edit has only byte offsets, and may lie in another file than its finding.
class FindingConverter {
 public:
  explicit FindingConverter(const FileSource& files) : files_(&files) {}

  Finding convert(const audit::Finding& finding) {
    Finding result{
        .rule = std::string(finding.rule->id),
        .severity = convert_severity<Severity>(finding.severity),
        .certainty = finding.certainty == audit::Certainty::certain ? Certainty::certain : Certainty::possible,
        .message = std::string(finding.message),
        .vue2 = std::string(finding.vue2),
        .vue3 = std::string(finding.vue3),
        .range = range_of_place(finding.place),
    };
    for (const audit::Place& place : finding.related) {
      result.related.push_back({std::string(place.file), range_of_place(place)});
    }
    if (finding.fix != nullptr) {
      result.fix = convert(*finding.fix);
    } else {
      result.advice = finding.advice;
    }
    return result;
  }

 private:
  SuggestedFix convert(const audit::Fix& fix) {
    SuggestedFix result{.description = std::string(fix.description),
                        .assumption = std::string(fix.assumption),
                        .group = fix.group.label()};
    for (const audit::Edit& edit : fix.edits) {
      result.edits.push_back(
          {std::string(edit.file), range_of(lines_of(edit.file), edit.span), std::string(edit.text)});
    }
    return result;
  }

  const LineIndex& lines_of(std::string_view path) {
    const auto known = lines_.find(path);
    if (known != lines_.end()) return known->second;
    return lines_.try_emplace(path, arena_, arena_.copy(files_->read(path).text)).first->second;
  }

  const FileSource* files_;
  Arena arena_;
  std::map<std::string_view, LineIndex> lines_;
};

}  // namespace

audit::Options engine_options(const AuditOptions& options, Outcome& outcome) {
  audit::Options engine{.least_severity = convert_severity<audit::Severity>(options.least_severity)};
  for (const auto& [id, severity] : options.rules) {
    const audit::Rule* const rule = audit::find_rule(id);
    if (rule == nullptr) outcome = failure("unknown rule '" + id + "'");
    engine.levels.push_back(
        {rule, severity ? std::optional(convert_severity<audit::Severity>(*severity)) : std::nullopt});
  }
  if (options.vue2_whitespace) engine.vue2_condenses_whitespace = *options.vue2_whitespace == WhitespaceMode::condense;
  engine.vue2_preserves_whitespace = options.vue2_preserve_whitespace;
  check_delimiters(options.delimiters, outcome);
  if (options.delimiters) {
    engine.open_delimiter = options.delimiters->open;
    engine.close_delimiter = options.delimiters->close;
  }
  return engine;
}

std::vector<FileAudit> audits_of(const audit::Report& report, const FileSource& files) {
  FindingConverter converter(files);
  std::vector<FileAudit> audits;
  for (const audit::FileReport& file : report.files) {
    audits.push_back({std::string(file.file), outcome_of(file)});
    for (const audit::Finding& finding : file.findings) audits.back().findings.push_back(converter.convert(finding));
  }
  return audits;
}

}  // namespace vtc::api
