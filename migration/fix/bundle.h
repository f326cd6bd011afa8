#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "analysis/source/edit.h"
#include "migration/fix/fix.h"

namespace vtc::fix {

// Fixes that are applied together or not at all: one on its own, or all that name the same group.
struct Bundle {
  std::vector<const audit::Finding*> findings;
  std::map<std::string_view, std::vector<source::Edit>> edits;  // By file, sorted, and each edit once.
  std::map<std::string_view, std::string_view> new_files;       // Their texts, by path.
  std::optional<Obstacle> obstacle;
  std::string detail;
  bool goes_last = false;

  void withhold(Obstacle cause, std::string_view cause_detail = {}) {
    if (obstacle) return;
    obstacle = cause;
    detail = cause_detail;
  }
};

// Whether the user asked about this finding, by naming its rule or by leaving its rule on.
bool is_selected(const audit::Finding& finding, const Options& options);

// The bundles that hold a wanted fix, in the order of the report. Those that the options rule out have an obstacle.
// The first `given_count` files of the report are the user's paths.
std::vector<Bundle> gather_bundles(const audit::Report& report, std::size_t given_count, const FileSource& files,
                                   const Options& options);

}  // namespace vtc::fix
