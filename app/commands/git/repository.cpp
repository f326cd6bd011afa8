#include "app/commands/git/repository.h"

#include "app/commands/names.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::commands {
namespace {

// Empty if there is no such file.
std::string_view read_git_file(Host& host, const std::string& path, Arena& arena) {
  const Result<std::string_view> bytes = host.read(path, arena);
  return bytes ? *bytes : std::string_view();
}

// `link` is a path in one of git's files. On Windows it may start with a drive, which the hosts put after a slash.
std::string follow_git_link(std::string_view folder, std::string_view link) {
  link = trim(link);
  const bool has_drive = link.size() > 2 && link.substr(1, 2) == ":/";
  return absolute_path(has_drive ? "/" : folder, link);
}

// For the settings that `git init` writes, whose names are used in one section only.
bool has_git_setting(std::string_view configuration, std::string_view name, std::string_view value) {
  bool has_it = false;
  for (const std::string_view line : split(configuration, '\n')) {
    const Names parts = split(line, '=');
    if (parts.size() == 2 && equals_ignoring_case(trim(parts[0]), name)) has_it = trim(parts[1]) == value;
  }
  return has_it;
}

}  // namespace

bool is_repository_root(Host& host, std::string_view folder) {
  return static_cast<bool>(host.kind_of(join_path(folder, ".git")));
}

std::optional<std::string> find_repository_root(Host& host, std::string_view folder) {
  for (; !is_repository_root(host, folder); folder = parent_folder(folder)) {
    if (parent_folder(folder) == folder) return std::nullopt;
  }
  return std::string(folder);
}

Repository Repository::read(Host& host, const std::string& root) {
  // In a worktree or a submodule, .git is a file that names the folder. A worktree shares all but its index.
  constexpr std::string_view link_start = "gitdir:";
  Arena arena;
  std::string own_folder = join_path(root, ".git");
  const std::string_view link = read_git_file(host, own_folder, arena);
  if (link.starts_with(link_start)) own_folder = follow_git_link(root, link.substr(link_start.size()));
  const std::string shared_folder =
      follow_git_link(own_folder, read_git_file(host, join_path(own_folder, "commondir"), arena));
  const std::string_view configuration = read_git_file(host, join_path(shared_folder, "config"), arena);

  Repository repository{.root = root,
                        .exclude_file = join_path(shared_folder, "info/exclude"),
                        .ignores_case = has_git_setting(configuration, "ignorecase", "true")};
  const std::string index = join_path(own_folder, "index");
  if (!host.kind_of(index)) return repository;
  const Result<std::string_view> bytes = host.read(index, arena);
  const std::size_t hash_size = has_git_setting(configuration, "objectformat", "sha256") ? 32 : 20;
  if (std::optional<TrackedFiles> tracked = bytes ? TrackedFiles::of_index(*bytes, hash_size) : std::nullopt) {
    repository.tracked = std::move(*tracked);
  } else {
    repository.index_failure =
        fail({index, ": ", bytes ? "the index is split or damaged" : bytes.failure().message,
              "; tracked files that match .gitignore are left out too, unless --no-ignore is given"});
  }
  return repository;
}

}  // namespace vtc::commands
