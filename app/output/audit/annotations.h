#pragma once

#include "app/output/text_writer.h"
#include "migration/audit/audit.h"

namespace vtc::output {

// GitHub Actions workflow commands: one for each finding, and one if the file was not audited.
void write_annotations(TextWriter& out, const audit::FileReport& file);

}  // namespace vtc::output
