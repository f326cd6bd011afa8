#pragma once

#include "app/output/text_writer.h"
#include "migration/audit/audit.h"

namespace vtc::output {

struct MarkdownRequest {
  std::size_t in_baseline = 0;
  std::size_t most_bytes = 0;
  bool has_findings = true;
};

// The verdict and the rankings, then as many findings as fit, worst first, and a count of the others.
void write_markdown_report(TextWriter& out, const audit::Report& report, const FileSource& files,
                           const MarkdownRequest& request);

}  // namespace vtc::output
