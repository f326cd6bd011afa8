#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "app/output/audit/summary.h"
#include "app/output/plan/page.h"
#include "migration/plan/plan.h"

namespace vtc::output {

// What `--write` did to one application.
struct Written {
  std::size_t fixes = 0;
  std::size_t unsafe_fixes = 0;
  std::vector<std::string> files;  // From the application's folder.
  std::vector<plan::SettingChange> settings;
  std::string list_note;  // What became of MIGRATION.md.
};

FindingCounts count_work(const plan::Plan& plan);
std::string_view name_of(plan::Verdict verdict);
std::string_view name_of(plan::Stake stake);
// From the application's folder.
std::string path_in_application(const plan::Plan& plan, std::string_view path);

// No table has more than `most_rows`; a note counts the rest. `written` is null where nothing was to be written.
Page plan_page(const plan::Plan& plan, const Written* written, std::size_t most_rows);

// With as many rows as fit into 80 lines.
void write_plan_text(TextWriter& out, const plan::Plan& plan, const Written* written);

}  // namespace vtc::output
