#pragma once

#include "app/output/text_writer.h"
#include "common/base/file_source.h"
#include "migration/audit/audit.h"

namespace vtc::output {

// A page that holds each file's JSON Lines record and, of its source, only the lines of the findings.
void write_audit_html(TextWriter& out, const audit::Report& report, const FileSource& files);

}  // namespace vtc::output
