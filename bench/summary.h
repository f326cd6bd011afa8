#pragma once

#include <string>
#include <vector>

#include "app/output/table.h"
#include "bench/report.h"

// The tables that the terminal and report.md share.
namespace vtc::bench {

// One sentence: what was measured, and where.
std::string headline(const Report& report);
// The time and the speed of each phase, and the size of the output.
output::Table phase_table(const ByVersion<Figures>& figures);
// Tables that list files show at most `most_files` of them.
std::vector<output::Table> summary_tables(const Report& report, std::size_t most_files);

// Drops the rows past `most_rows`, and says so in the note.
output::Table shortened(output::Table table, std::size_t most_rows);

}  // namespace vtc::bench
