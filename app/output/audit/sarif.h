#pragma once

#include "app/output/audit/path_namer.h"
#include "app/output/json_writer.h"
#include "migration/audit/audit.h"

namespace vtc::output {

// One SARIF 2.1.0 log. Safe fixes are included, since a viewer applies a fix without showing any assumption.
void write_sarif(JsonWriter& json, const audit::Report& report, const FileSource& files, const PathNamer& name_of_path,
                 std::string_view tool_version);

}  // namespace vtc::output
