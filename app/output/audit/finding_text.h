#pragma once

#include "app/output/audit/sources.h"
#include "app/output/text_writer.h"
#include "migration/audit/audit.h"

namespace vtc::output {

Style style_of(audit::Severity severity);
// `path:line:column: severity: message [rule]`, and the line's end.
void write_finding_line(TextWriter& out, const audit::Finding& finding);
// "safe; needs Vue 3".
std::string_view describe_safety(const audit::Fix& fix);

// Each finding with its evidence: the code, what each version does, the related places and the fix or the advice.
void write_findings_text(TextWriter& out, const audit::FileReport& file, Sources& sources);

}  // namespace vtc::output
