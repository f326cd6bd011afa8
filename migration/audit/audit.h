#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/file_source.h"
#include "common/base/scheduler.h"
#include "migration/audit/finding.h"

namespace vtc::catalogue {
class Shelf;
}

namespace vtc::audit {

// A configured level, which replaces the severity of all the rule's findings.
struct RuleLevel {
  const Rule* rule = nullptr;
  std::optional<Severity> severity;  // None turns the rule off.
};

struct Options {
  Severity least_severity = Severity::warning;
  std::vector<RuleLevel> levels;
  // Set where the configuration gives Vue 2's `whitespace` option; otherwise the project's build files decide.
  std::optional<bool> vue2_condenses_whitespace;
  // Empty for `{{` and `}}`.
  std::string open_delimiter;
  std::string close_delimiter;
  // Audits that share it read each library once. Null stands for the built-in libraries alone.
  std::shared_ptr<catalogue::Shelf> shelf;
};

enum class FileStatus : std::uint8_t { audited, skipped, failed };

constexpr std::string_view name_of(FileStatus status) {
  return status == FileStatus::audited ? "audited" : status == FileStatus::skipped ? "skipped" : "failed";
}

struct FileReport {
  std::string_view file;
  FileStatus status = FileStatus::audited;
  std::string_view reason;                  // Why it was skipped or failed.
  std::optional<Position> reason_position;  // Where a limit was passed.
  List<Finding> findings;                   // In source order.

  bool is_on_vue3 = false;  // Its package.json already asks for Vue 3.
};

struct Report {
  // One for each path, in the order given; then, sorted, any other file that holds the root cause of a finding.
  std::vector<FileReport> files;
  std::vector<std::unique_ptr<Arena>> memory;
};

// Reads the project around `paths` and keeps a small summary of each script; then builds each template's model in
// scratch memory, runs the rules on it and keeps only the findings; then merges the findings that share a root cause.
// The first two steps run on the scheduler, and the result does not depend on the number of workers.
Report audit(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler, Options options);

}  // namespace vtc::audit
