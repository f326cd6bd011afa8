#pragma once

#include <string>
#include <vector>

#include "vtc/audit.h"
#include "vtc/source.h"

namespace vtc::api_1 {

struct FixOptions {
  AuditOptions audit;      // Its `least_severity` is not used.
  bool unsafe = false;     // Also the fixes that rest on an assumption, and those of `info` findings.
  bool keep_vue2 = false;  // Only the fixes whose result still runs on Vue 2.7.
  bool force = false;      // Also where package.json is already on Vue 3, or leaves the version open.
};

struct AppliedFix {
  std::string rule;
  std::string file;
  Location location;  // Of the finding, in the text as it was given.
  std::string description;
  std::string assumption;  // Empty for a safe fix.
};

struct FixResult {
  Outcome outcome;                  // Fails only for invalid options.
  std::vector<SourceFile> changed;  // Under the paths given. A fix can span files, so save all of them or none.
  std::vector<AppliedFix> applied;
  std::vector<FileAudit> remaining;  // An audit of the result.
};

// Rewrites the project so that it does on Vue 3 what it did on Vue 2. Line ends and byte-order marks are kept.
FixResult fix(const std::vector<SourceFile>& project, const FixOptions& options = {});

}  // namespace vtc::api_1
