#pragma once

#include "app/output/audit/path_namer.h"
#include "app/output/text_writer.h"
#include "migration/audit/audit.h"

namespace vtc::output {

// GitHub Actions workflow commands for the findings and the files that were not audited, worst first. If `fits_step`,
// only as many of each level as GitHub shows, and a notice that counts the others.
void write_annotations(TextWriter& out, const audit::Report& report, const PathNamer& name_of_path, bool fits_step);

}  // namespace vtc::output
