#pragma once

#include <string>
#include <vector>

#include "app/commands/command.h"
#include "common/base/overlay_files.h"
#include "migration/audit/audit.h"

namespace vtc::commands {

class HostFiles final : public FileSource {
 public:
  explicit HostFiles(Host& host);

  FileContent read(std::string_view path) const override;
  bool is_file(std::string_view path) const override;
  std::vector<FolderEntry> list(std::string_view folder) const override;
  std::string absolute(std::string_view path) const override;

 private:
  Host* host_;
  std::string working_folder_;
};

class HostScheduler final : public Scheduler {
 public:
  explicit HostScheduler(Host& host) : host_(&host) {}

  std::size_t worker_count() const override { return host_->worker_count(); }
  void run(std::size_t count, Task& task) override;

 private:
  Host* host_;
};

// The files that `audit` and `fix` were asked about, and the host in the form that the engine takes.
struct Workspace {
  Workspace(const Options& options, Host& host);

  HostFiles disk;
  OverlayFiles files;  // With standard input, which can be read only once.
  HostScheduler scheduler;
  std::vector<std::string> paths;  // Each file once.
  ExitStatus status = ExitStatus::clean;
};

audit::Options audit_options(const Configuration& configuration);

Result<const audit::Rule*> find_rule_or_nearest(std::string_view id);
// A `Flag::apply` for `--rule`, which takes ids with commas between them.
MaybeFailure select_rules(Options& options, std::string_view ids);

}  // namespace vtc::commands
