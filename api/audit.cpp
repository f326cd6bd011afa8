#include "vtc/audit.h"

#include "api/findings.h"
#include "api/memory_project.h"

namespace vtc::api_1 {

AuditResult audit(const std::vector<SourceFile>& project, const AuditOptions& options) {
  AuditResult result;
  const audit::Options engine_options = api::engine_options(options, result.outcome);
  if (!result.outcome.ok()) return result;
  const api::MemoryProject files(project);
  Scheduler one_thread;
  audit::Report report = audit::audit(files.sources(), files, one_thread, engine_options);
  report.drop_clean_sources();
  result.files = api::audits_of(report, files);
  return result;
}

}  // namespace vtc::api_1
