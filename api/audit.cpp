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
  result.files = api::audits_of(audit::audit(files.templates(), files, one_thread, engine_options), files);
  return result;
}

}  // namespace vtc::api_1
