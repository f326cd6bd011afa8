#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "app/commands/git/tracked_files.h"
#include "app/commands/host.h"

// Git's files are read, and git is never run: a repository's configuration can name programs for it to start.
namespace vtc::commands {

// Whether `folder` is the top of a clone, a worktree or a submodule.
bool is_repository_root(Host& host, std::string_view folder);
// The nearest such folder at or above `folder`, which is absolute.
std::optional<std::string> find_repository_root(Host& host, std::string_view folder);

// What a repository says about ignoring, apart from its .gitignore files.
struct Repository {
  static Repository read(Host& host, const std::string& root);

  std::string root;
  std::string exclude_file;  // The path of info/exclude.
  bool ignores_case = false;
  TrackedFiles tracked;
  MaybeFailure index_failure;
};

}  // namespace vtc::commands
