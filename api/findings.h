#pragma once

#include "migration/audit/audit.h"
#include "vtc/audit.h"

// What `audit` and `fix` share.
namespace vtc::api {

// Invalid options fail `outcome`.
audit::Options engine_options(const AuditOptions& options, Outcome& outcome);

std::vector<FileAudit> audits_of(const audit::Report& report, const FileSource& files);

}  // namespace vtc::api
