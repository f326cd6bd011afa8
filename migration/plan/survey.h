#pragma once

#include <vector>

#include "analysis/project/project.h"
#include "common/base/file_source.h"
#include "common/base/scheduler.h"
#include "migration/audit/audit.h"

namespace vtc::plan {

// One application in one state: as it was found, or after the fixes, or after the switch.
struct Survey {
  const project::Project& project;
  const project::App& app;
  const FileSource& files;
  Scheduler& scheduler;
  const audit::Options& options;
  std::vector<const audit::Finding*> findings;   // Errors and warnings.
  std::vector<const audit::FileReport*> unread;  // In whole or in part.

  const project::AppLayout& layout() const { return app.layout(); }
};

}  // namespace vtc::plan
