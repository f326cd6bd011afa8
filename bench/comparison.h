#pragma once

#include <string>
#include <vector>

#include "app/output/table.h"
#include "bench/report.h"

namespace vtc::bench {

// Templates are matched by their path within the corpus, so the two corpus folders may have different names.
Comparison compare(const std::string& earlier_path, const Report& earlier, const Report& current);

std::vector<output::Table> comparison_tables(const Comparison& comparison, std::size_t most_files);

}  // namespace vtc::bench
