#include "vtc/fix.h"

#include "api/findings.h"
#include "api/memory_project.h"
#include "api/open_file.h"
#include "common/base/overlay_files.h"
#include "migration/audit/rule.h"
#include "migration/fix/fix.h"

namespace vtc::api_1 {

FixResult fix(const std::vector<SourceFile>& project, const FixOptions& options) {
  FixResult result;
  const fix::Options engine_options{.audit = api::engine_options(options.audit, result.outcome),
                                    .allows_unsafe = options.unsafe,
                                    .keeps_vue2 = options.keep_vue2,
                                    .touches_vue3_projects = options.force,
                                    .may_edit = [](std::string_view /*path*/) { return true; }};
  if (!result.outcome.ok()) return result;
  const api::MemoryProject files(project);
  Scheduler one_thread;
  const fix::Outcome outcome = fix::fix(files.sources(), files, one_thread, engine_options);

  OverlayFiles fixed_files(files);
  for (const fix::ChangedFile& file : outcome.files) {
    fixed_files.set(file.path, {.text = file.after});
    result.changed.push_back(files.with_text(file.path, file.after));
  }
  for (const fix::AppliedFix& applied : outcome.applied) {
    result.applied.push_back({std::string(applied.rule->id), std::string(applied.file), api::location_of(applied.start),
                              std::string(applied.fix.description), std::string(applied.fix.assumption)});
  }
  result.remaining = api::audits_of(outcome.remaining, fixed_files);
  return result;
}

}  // namespace vtc::api_1
