#pragma once

#include "app/commands/options.h"
#include "app/output/audit/html_report.h"

namespace vtc::commands {

output::AuditRun describe_run(const Options& options, const FileSource& files, std::size_t in_baseline);

}  // namespace vtc::commands
