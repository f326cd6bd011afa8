#include "app/commands/git/repository_paths.h"

#include "app/commands/git/repository.h"
#include "common/base/paths.h"

namespace vtc::commands {

RepositoryPaths::RepositoryPaths(Host& host) : host_(&host) {
  const Result<std::string> folder = host.real_path(".");
  working_folder_ = folder ? *folder : "/";
  working_root_ = find_repository_root(host, working_folder_);
}

std::string_view RepositoryPaths::name_of(std::string_view path) {
  auto known = names_.find(path);
  if (known == names_.end()) known = names_.emplace(path, find_name(std::string(path))).first;
  return known->second;
}

std::string RepositoryPaths::find_name(const std::string& path) const {
  const std::string spelled = absolute_path(working_folder_, path);
  const Result<std::string> resolved = host_->real_path(path);
  // Git has no lines for a link, or for what lies behind one.
  const std::string real = resolved ? *resolved : spelled;
  for (const std::string* file : {&real, &spelled}) {
    if (const auto inside = working_root_ ? path_within(*working_root_, *file) : std::nullopt)
      return std::string(*inside);
  }
  // A workflow may check the repository out into a subfolder.
  if (const auto root = find_repository_root(*host_, parent_folder(real))) return relative_path(*root, real);
  return std::string(path_within(working_folder_, spelled).value_or(spelled));
}

}  // namespace vtc::commands
