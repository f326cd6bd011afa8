#pragma once

#include "app/output/audit/sources.h"
#include "app/output/json_writer.h"
#include "migration/audit/audit.h"

namespace vtc::output {

// The members of a file's record: `file`, `status`, `reason` where there is one, and `findings`.
void write_file_members(JsonWriter& json, const audit::FileReport& file, Sources& sources);
// The members `description`, `safe`, `runsOnVue2` and, for an unsafe fix, `assumption`.
void write_fix_members(JsonWriter& json, const audit::Fix& fix);
// A list of `{file, start, end, text}`.
void write_edits(JsonWriter& json, const List<audit::Edit>& edits, Sources& sources);

}  // namespace vtc::output
