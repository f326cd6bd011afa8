#pragma once

#include <array>
#include <string>
#include <vector>

#include "app/output/table.h"
#include "migration/audit/audit.h"

namespace vtc::output {

struct FindingCounts {
  std::array<std::size_t, 3> by_severity{};
  std::size_t safe_fixes = 0;
  std::size_t unsafe_fixes = 0;

  void add(const audit::Finding& finding);
  std::size_t of(audit::Severity severity) const { return by_severity[static_cast<std::size_t>(severity)]; }
  std::size_t total() const { return by_severity[0] + by_severity[1] + by_severity[2]; }
  std::size_t by_hand() const { return total() - safe_fixes - unsafe_fixes; }
};

FindingCounts count_findings(const audit::Report& report);

// Worst first.
Table rule_ranking(const audit::Report& report);
Table file_ranking(const audit::Report& report, std::size_t most_files);
// Every file that was skipped or refused, with the reason.
Table unaudited_files(const audit::Report& report);
// The same for a terminal, with each reason once.
void write_unaudited_files(TextWriter& out, const audit::Report& report);

// "2 errors, 1 warning".
void write_counts(TextWriter& out, const FindingCounts& counts);
// Two or three lines: how much was audited and found, and how much of that work is safe, unsafe and by hand.
void write_verdict(TextWriter& out, const audit::Report& report, std::size_t in_baseline);

}  // namespace vtc::output
