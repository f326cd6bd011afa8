#pragma once

#include "app/output/json_writer.h"
#include "common/base/file_source.h"
#include "migration/audit/audit.h"

namespace vtc::output {

// A list of `{file, parts}`. A part is `{start, text}`: whole lines that a finding or a related place marks, or that a
// fix changes. No line is written twice.
void write_excerpts(JsonWriter& json, const audit::Report& report, const FileSource& files);

}  // namespace vtc::output
