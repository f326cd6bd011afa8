#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <set>
#include "migration/audit/audit.h"

namespace vtc::fix {

struct Options {
  audit::Options audit;                   // Its `least_severity` is not used.
  std::vector<const audit::Rule*> rules;  // Only these, at every severity. Empty for all.
  bool allows_unsafe = false;             // Also takes the fixes of `info` findings.
  bool keeps_vue2 = false;
  bool keeps_packages = false;  // Leaves out the fixes that import what package.json lacks.
  bool touches_vue3_projects = false;
  // Whether a file that is not among the paths, such as a stylesheet, may be edited. It is given the absolute path.
  std::function<bool(std::string_view)> may_edit;
  // What offers the fixes, given the files as the passes have left them. The audit, unless this is set.
  std::function<audit::Report(const FileSource&)> find;
};

struct ChangedFile {
  std::string path;  // As the audit names it.
  std::string before;
  std::string after;
  // Files with the same number hold edits that depend on each other, so all of them must be saved or none.
  std::size_t batch = 0;
  bool is_new = false;
};

struct AppliedFix {
  const audit::Rule* rule = nullptr;
  std::string_view file;
  Position start;  // Of the finding, in the text as it was before any fix.
  audit::Fix fix;  // Without its edits.
  std::size_t batch = 0;
};

enum class Obstacle : std::uint8_t {
  // Left by choice.
  unsafe,
  needs_vue3,
  needs_package,
  already_on_vue3,
  unknown_version,
  outside_paths,
  partner_rule_off,
  partner_missing,
  // Dropped as faulty.
  edits_collide,
  adds_error,
  leaves_finding,
};

constexpr bool is_fault(Obstacle obstacle) { return obstacle >= Obstacle::edits_collide; }

// A wanted fix that was not applied.
struct WithheldFix {
  audit::Finding finding;
  Obstacle obstacle;
  std::string detail;  // The error, or the file, at fault.
};

struct Outcome {
  std::vector<ChangedFile> files;  // Sorted by path.
  std::vector<AppliedFix> applied;
  std::vector<WithheldFix> withheld;
  // An audit of the result: its errors and warnings, or all findings of the selected rules.
  audit::Report remaining;
  std::set<std::string> packages;  // Those that the fixes import, and that package.json lacks.
  bool is_settled = true;          // False if fixes were still being offered at the limit on passes.
  std::unique_ptr<Arena> memory = std::make_unique<Arena>();
};

inline constexpr int pass_limit = 40;

// Audits, applies the fixes that do not overlap, checks the result by compiling and auditing it, and repeats until
// nothing is left to do. It writes nothing. A pass depends only on the texts, so a second run changes nothing.
Outcome fix(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler,
            const Options& options);

}  // namespace vtc::fix
