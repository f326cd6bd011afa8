#pragma once

#include "migration/audit/file_auditor.h"

namespace vtc::audit {

// Moves the places and edits that lie in the HTML of Pug, of a string or of another file to where that is written.
// `files` are those that have any, by the names that reports give them. A place that is moved has no positions yet.
// A fix that cannot be written there is dropped, with its whole group.
void relocate(Report& report, const NameMap<bool>& files, const Setting& setting, Arena& kept);

}  // namespace vtc::audit
