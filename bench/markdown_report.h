#pragma once

#include "bench/report.h"
#include "output/text_writer.h"

namespace vtc::bench {

void write_markdown_report(output::TextWriter& out, const Report& report);

}  // namespace vtc::bench
