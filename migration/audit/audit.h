#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/source/unread.h"
#include "common/base/file_source.h"
#include "common/base/scheduler.h"
#include "common/html/tokenizer.h"
#include "migration/audit/finding.h"

namespace vtc::catalogue {
class Shelf;
}
namespace vtc::project {
class Project;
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
  // The same for `preserveWhitespace`, which counts only where `whitespace` is not given.
  std::optional<bool> vue2_preserves_whitespace;
  // Empty for `{{` and `}}`.
  std::string open_delimiter;
  std::string close_delimiter;
  // Audits that share it read each library once. Null stands for the built-in libraries alone.
  std::shared_ptr<catalogue::Shelf> shelf;

  html::Delimiters delimiters() const {
    return open_delimiter.empty() ? html::Delimiters{} : html::Delimiters{open_delimiter, close_delimiter};
  }
};

// `skipped` if any part of the file was not read, `failed` if it holds a template and was refused as a whole.
enum class FileStatus : std::uint8_t { audited, skipped, failed };

constexpr std::string_view name_of(FileStatus status) {
  return status == FileStatus::audited ? "audited" : status == FileStatus::skipped ? "skipped" : "failed";
}

struct FileReport {
  std::string_view file;
  FileStatus status = FileStatus::audited;
  std::string_view reason;                     // Why it was skipped or failed.
  std::optional<Position> reason_position;     // Where the first fault is, or a limit was passed.
  List<Finding> findings;                      // In source order.
  Unread::Kind unread = Unread::Kind::absent;  // The worst of its parts that were not read.

  bool is_on_vue3 = false;           // Its package.json already asks for Vue 3.
  bool has_unknown_version = false;  // It may ask for either.

  // How bad it is that the file, which was skipped or failed, was not audited in full.
  Severity severity_of_unread() const {
    return status == FileStatus::failed     ? Severity::error
           : unread == Unread::Kind::faulty ? Severity::warning
                                            : Severity::info;
  }
};

struct Report {
  // One for each path, in the order given; then, sorted, any other file that holds the root cause of a finding, or
  // that the audit depends on and could not read.
  std::vector<FileReport> files;
  std::size_t clean_files_dropped = 0;
  std::vector<std::unique_ptr<Arena>> memory;

  // Only a template gets a record merely for being clean. This takes out the scripts and stylesheets that are.
  void drop_clean_sources();
};

// What an audit spends on not parsing files twice. Most applications fit in it whole.
inline constexpr std::size_t room_for_documents = std::size_t{128} << 20;

// Reads the project around `paths` and keeps a small summary of each file; then runs the rules on each, in scratch
// memory, and keeps only the findings; then merges the findings that share a root cause.
// The first two steps run on the scheduler, and the result does not depend on the number of workers.
Report audit(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler, Options options);
// The same, for a caller that has more to ask of the project, which is that of `paths`.
Report audit(project::Project& project, const std::vector<std::string>& paths, const FileSource& files,
             Scheduler& scheduler, Options options);

}  // namespace vtc::audit
