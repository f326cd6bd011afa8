#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/commands/command.h"
#include "app/commands/git/git_ignore.h"
#include "app/commands/inputs.h"
#include "common/base/overlay_files.h"
#include "migration/audit/audit.h"

namespace vtc::commands {

class HostFiles final : public FileSource {
 public:
  // What `git_ignore` ignores is not listed. It can still be read, as when a script imports it.
  explicit HostFiles(Host& host, const GitIgnore* git_ignore = nullptr, const Parsers* parsers = nullptr);

  FileContent read(std::string_view path) const override;
  bool is_file(std::string_view path) const override;
  bool may_be_folder(std::string_view path) const override;
  std::vector<FolderEntry> list(std::string_view folder) const override;
  std::string absolute(std::string_view path) const override;
  std::string real_path(std::string_view path) const override;
  YamlAsJson yaml_as_json(std::string_view text) const override;

 private:
  Host* host_;
  const GitIgnore* git_ignore_;
  const Parsers* parsers_;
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

// The files that `audit`, `fix` or `migrate` was asked about, and the host in the form that the engine takes.
struct Workspace {
  Workspace(const Options& options, Host& host) : Workspace(options.paths, options, host) {}
  Workspace(const std::vector<std::string>& given, const Options& options, Host& host)
      : Workspace(given, options, host, FileKinds::sources, options.reads_ignored) {}
  Workspace(const std::vector<std::string>& given, const Options& options, Host& host, FileKinds kinds,
            bool reads_ignored);

  // Whether a fix may change this file, which is not among `paths`. It is absolute.
  bool may_edit(std::string_view file, const Configuration& configuration, Host& host) const;

  std::vector<std::string> roots;         // The paths on the command line.
  std::unique_ptr<GitIgnore> git_ignore;  // Null with --no-ignore.
  HostFiles disk;
  OverlayFiles files;  // With standard input, which can be read only once.
  HostScheduler scheduler;
  std::vector<std::string> paths;  // Each file once.
  ExitStatus status = ExitStatus::clean;
};

inline constexpr Flag no_ignore_flag{"no-ignore", "", "Also read the files that git ignores.",
                                     store<&Options::reads_ignored>};

audit::Options audit_options(const Configuration& configuration);

Result<const audit::Rule*> find_rule_or_nearest(std::string_view id);
// A `Flag::apply` for `--rule`, which takes ids with commas between them.
MaybeFailure select_rules(Options& options, std::string_view ids);

}  // namespace vtc::commands
