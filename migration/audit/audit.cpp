#include "migration/audit/audit.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <tuple>

#include "analysis/project/project.h"
#include "migration/audit/facts/libraries.h"
#include "migration/audit/file_auditor.h"
#include "migration/audit/merger.h"
#include "migration/audit/relocation.h"
#include "migration/audit/rule.h"
#include "migration/audit/suppressions.h"

namespace vtc::audit {
namespace {

// A rule that reports errors always runs, because it tells which compile errors are already accounted for.
std::vector<const Rule*> rules_to_run(const Options& options) {
  std::vector<const Rule*> rules;
  for (const Rule* rule : all_rules()) {
    std::optional<Severity> worst = rule->severity;
    for (const RuleLevel& level : options.levels) {
      if (level.rule == rule) worst = level.severity;
    }
    if (rule->severity == Severity::error || (worst && *worst >= options.least_severity)) rules.push_back(rule);
  }
  return rules;
}

// The record of any file, which is added if the file was not given.
class Records {
 public:
  Records(Report& report, Arena& arena) : report_(&report) {
    for (FileReport& file : report.files) given_.at(arena, file.file) = &file;
  }

  FileReport& of(std::string_view file) {
    FileReport* const* const known = given_.find(file);
    return known != nullptr ? **known : others_.try_emplace(file, FileReport{file}).first->second;
  }

  void finish() {
    for (const auto& other : others_) report_->files.push_back(other.second);
  }

 private:
  Report* report_;
  NameMap<FileReport*> given_;
  std::map<std::string_view, FileReport> others_;
};

// Names the configuration files that were not read, and the sources outside the given paths that a check rested on.
void add_unread_files(const Setting& setting, const std::deque<FileAuditor>& auditors, Records& records, Arena& arena) {
  Arena scratch;
  const auto add = [&](std::string_view path, const project::UnreadConfiguration* configuration) {
    FileReport& record = records.of(arena.copy(setting.names->shown(path)));
    if (record.status != FileStatus::audited) return;
    scratch.reset();
    const Document& document = Document::open(path, *setting.files, {}, scratch);
    List<Unread> parts = document.refusal() ? List<Unread>(scratch, {*document.refusal()}) : document.unread_parts();
    if (configuration != nullptr)
      parts = {scratch, {{configuration->cause, Span{configuration->offset, configuration->offset}}}};
    note_unread(record, parts, LineIndex(scratch, document.text()), arena);
  };
  for (const project::App& app : setting.project->apps()) {
    for (const project::UnreadConfiguration& configuration : app.layout().unread)
      add(configuration.file, &configuration);
    const auto& version = app.layout().unknown_version;
    if (version && !app.layout().is_only_a_caller) add(version->file, &*version);
  }
  for (const FileAuditor& auditor : auditors) {
    for (const auto& entry : auditor.unread_files()) add(entry.name, nullptr);
  }
}

// A finding in a template that another file holds goes to that file's record. Where components share the template,
// each keeps its own fix, which may edit its script too.
void relocate_findings(Report& report, const Setting& setting, const std::deque<FileAuditor>& auditors, Arena& arena) {
  NameMap<bool> files;
  for (const FileAuditor& auditor : auditors) {
    for (const auto& entry : auditor.files_to_relocate()) files.at(arena, entry.name);
  }
  if (files.empty()) return;
  relocate(report, files, setting, arena);

  std::vector<Finding> strays;
  for (FileReport& file : report.files) {
    Finding* const end = std::stable_partition(file.findings.begin(), file.findings.end(),
                                               [&](const Finding& finding) { return finding.place.file == file.file; });
    strays.insert(strays.end(), end, file.findings.end());
    file.findings.truncate(static_cast<std::size_t>(end - file.findings.begin()));
  }
  Records records(report, arena);
  std::set<std::tuple<std::string_view, std::uint32_t, std::string_view>> seen;
  for (const Finding& finding : strays) {
    if (!seen.emplace(finding.place.file, finding.place.span.begin, finding.message).second && finding.fix == nullptr)
      continue;
    records.of(finding.place.file).findings.push_back(arena, finding);
  }
  records.finish();
}

// Gives positions to the places that were reported from other files, and honours those files' suppressions.
// A suppressed finding loses its rule.
void locate_foreign_places(Report& report, const FileSource& files, Scheduler& scheduler) {
  struct Unlocated {
    Place* place;
    Finding* finding;  // Null for a related place.
  };
  std::map<std::string_view, std::vector<Unlocated>> by_file;
  for (const FileReport& file : report.files) {
    for (Finding& finding : file.findings) {
      if (finding.place.start.line == 0) by_file[finding.place.file].push_back({&finding.place, &finding});
      for (Place& place : finding.related) {
        if (place.start.line == 0) by_file[place.file].push_back({&place, nullptr});
      }
    }
  }
  std::vector<const std::vector<Unlocated>*> work;
  work.reserve(by_file.size());
  for (const auto& entry : by_file) work.push_back(&entry.second);

  std::deque<Arena> scratch(scheduler.worker_count());
  scheduler.for_each(work.size(), [&](std::size_t index, std::size_t worker) {
    scratch[worker].reset();
    const FileContent content = files.read(work[index]->front().place->file);
    const LineIndex lines(scratch[worker], content.text);
    const Suppressions suppressions(lines, scratch[worker]);
    for (const Unlocated& item : *work[index]) {
      item.place->start = lines.position(item.place->span.begin);
      item.place->end = lines.position(item.place->span.end);
      if (item.finding != nullptr && suppressions.hides(item.finding->rule->id, item.place->span.begin)) {
        item.finding->rule = nullptr;
      }
    }
  });
}

// Fixes of one group apply together, so each rests on what any of them assumes.
void share_assumptions(const Report& report, Arena& arena) {
  std::map<std::string, std::string_view> by_group;
  const auto for_each_grouped = [&report](auto visit) {
    for (const FileReport& file : report.files) {
      for (Finding& finding : file.findings) {
        if (finding.fix != nullptr && !finding.fix->group.empty()) visit(finding);
      }
    }
  };
  for_each_grouped([&](const Finding& finding) {
    if (!finding.fix->is_safe()) by_group.emplace(finding.fix->group.label(), finding.fix->assumption);
  });
  for_each_grouped([&](Finding& finding) {
    const auto assumed = by_group.find(finding.fix->group.label());
    if (assumed == by_group.end() || !finding.fix->is_safe()) return;
    Fix* const shared = arena.make<Fix>(*finding.fix);
    shared->assumption = assumed->second;
    finding.fix = shared;
  });
}

void put_in_order(List<Finding>& findings) {
  Finding* const end =
      std::remove_if(findings.begin(), findings.end(), [](const Finding& finding) { return finding.rule == nullptr; });
  findings.truncate(static_cast<std::size_t>(end - findings.begin()));
  std::stable_sort(findings.begin(), findings.end(), [](const Finding& left, const Finding& right) {
    return std::tie(left.place.span.begin, left.rule->id) < std::tie(right.place.span.begin, right.rule->id);
  });
}

}  // namespace

void Report::drop_clean_sources() {
  clean_files_dropped += std::erase_if(files, [](const FileReport& file) {
    const DocumentKind kind = kind_of_path(file.file);
    return kind != DocumentKind::component && kind != DocumentKind::markup && file.findings.empty() &&
           file.status == FileStatus::audited;
  });
}

Report audit(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler, Options options) {
  project::Project project(paths, files, scheduler, options.delimiters(), room_for_documents);
  return audit(project, paths, files, scheduler, std::move(options));
}

Report audit(project::Project& project, const std::vector<std::string>& paths, const FileSource& files,
             Scheduler& scheduler, Options options) {
  const PathNames names(paths, files);
  open_libraries(options, project, files, scheduler);
  const Setting setting{&files, &project, &options, &names, {rules_to_run(options)}};

  Report report;
  report.files.resize(paths.size());
  std::deque<FileAuditor> auditors;
  for (std::size_t worker = 0; worker < scheduler.worker_count(); ++worker) {
    auditors.emplace_back(setting, *report.memory.emplace_back(std::make_unique<Arena>()));
  }
  std::vector<List<SharedFinding>> shared(paths.size());
  scheduler.for_each(paths.size(), [&](std::size_t index, std::size_t worker) {
    report.files[index] = auditors[worker].audit(index, shared[index]);
  });

  Arena& arena = *report.memory.front();
  Merger merger(arena);
  for (const List<SharedFinding>& of_file : shared) {
    for (const SharedFinding& part : of_file) merger.add(part.key, part.finding, part.cause);
  }
  Records records(report, arena);
  for (const Finding& finding : merger.finish()) records.of(finding.place.file).findings.push_back(arena, finding);
  add_unread_files(setting, auditors, records, arena);
  records.finish();
  relocate_findings(report, setting, auditors, arena);
  locate_foreign_places(report, files, scheduler);
  for (FileReport& file : report.files) put_in_order(file.findings);
  share_assumptions(report, arena);
  return report;
}

}  // namespace vtc::audit
