#pragma once

#include "app/output/text_writer.h"
#include "bench/report.h"

namespace vtc::bench {

void write_markdown_report(output::TextWriter& out, const Report& report);

}  // namespace vtc::bench
