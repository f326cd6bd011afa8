#pragma once

#include "app/output/audit/sources.h"
#include "app/output/text_writer.h"
#include "migration/audit/audit.h"

namespace vtc::output {

// The title, the verdict and the rankings. Each file's findings follow it.
void write_markdown_summary(TextWriter& out, const audit::Report& report, std::size_t in_baseline);
void write_markdown_findings_title(TextWriter& out, const audit::Report& report);
void write_findings_markdown(TextWriter& out, const audit::FileReport& file, Sources& sources);

}  // namespace vtc::output
