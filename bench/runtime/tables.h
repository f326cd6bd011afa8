#pragma once

#include <vector>

#include "app/output/table.h"
#include "bench/report.h"

namespace vtc::bench {

// Empty without `--runtime`. Tables that list files show at most `most_files` of them.
std::vector<output::Table> runtime_tables(const Report& report, std::size_t most_files);

// One template's times, and what each step gains. It has no rows if the template was not run.
output::Table measurement_table(const Measurement& measurement);

}  // namespace vtc::bench
