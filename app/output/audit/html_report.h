#pragma once

#include <string>
#include <vector>

#include "app/output/text_writer.h"
#include "common/base/file_source.h"
#include "migration/audit/audit.h"

namespace vtc::output {

// What the page needs to name its subject and to spell out the next commands.
struct AuditRun {
  std::string project;
  std::vector<std::string> paths;
  std::vector<std::string> fix_flags;  // With these, `vtc fix` sees what the audit saw.
  std::size_t in_baseline = 0;
};

// A page that holds each file's JSON Lines record and, of its source, only the lines that findings mark or fixes
// change.
void write_audit_html(TextWriter& out, const audit::Report& report, const FileSource& files, const AuditRun& run);

}  // namespace vtc::output
