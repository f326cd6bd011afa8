#include "app/commands/git/git_ignore.h"

#include <algorithm>

#include "app/commands/command.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::commands {
namespace {

// Only a pattern for everything in a folder, such as `dist/*`, matches this.
constexpr std::string_view arbitrary_name = "\x01\x01\x01\x01";

std::string in_compared_case(std::string_view text, const Repository* repository) {
  std::string compared(text);
  if (repository != nullptr && repository->ignores_case)
    std::transform(text.begin(), text.end(), compared.begin(), to_lower);
  return compared;
}

}  // namespace

bool GitIgnore::Scope::ignores(std::string_view name, bool is_folder) const {
  return state_ == State::context ? !is_tracked(join_path(folder_, name)) : hides(name, is_folder);
}

bool GitIgnore::Scope::hides(std::string_view name, bool is_folder) const {
  const std::string path = join_path(folder_, name);
  return (state_ == State::ignored || rules_match(path, is_folder)) && !is_tracked(path);
}

bool GitIgnore::Scope::rules_match(std::string_view path, bool is_folder) const {
  for (const RuleFile* file = rules_.get(); file != nullptr; file = file->outer.get()) {
    const std::string inside = in_compared_case(path_within(file->folder, path).value_or(path), repository_.get());
    if (const std::optional<bool> verdict = file->patterns.leaves_out(inside, is_folder)) return *verdict;
  }
  return false;
}

bool GitIgnore::Scope::is_tracked(std::string_view path) const {
  return repository_ != nullptr && repository_->tracked.includes(path_within(repository_->root, path).value_or(path));
}

GitIgnore::GitIgnore(const std::vector<std::string>& paths, Host& host) : host_(&host) {
  if (const Result<std::string> folder = host.real_path(".")) working_folder_ = *folder;
  std::set<std::string> folders{"/"};
  for (const std::string& path : paths) {
    const Result<std::string> real = host.real_path(path);
    const Result<FileKind> kind = host.kind_of(path);
    if (!real || !kind) continue;
    named_.insert(*real);
    if (*kind == FileKind::folder) folders.insert(*real);
    for (std::string_view way = *real; on_the_way_.emplace(way).second; way = parent_folder(way)) {
      folders.emplace(parent_folder(way));
    }
  }
  // A folder sorts after those above it.
  for (const std::string& folder : folders) remember(scope_of(folder));
}

GitIgnore::Scope GitIgnore::scope_of(const std::string& folder) const {
  if (const auto known = scopes_.find(folder); known != scopes_.end()) return known->second;
  const std::string parent(parent_folder(folder));
  return enter(parent == folder ? Scope() : scope_of(parent), folder);
}

void GitIgnore::remember(const Scope& scope) {
  if (!scopes_.try_emplace(scope.folder_, scope).second) return;
  for (const Failure& failure : scope.failures_) complain(*host_, failure.message);
}

GitIgnore::Scope GitIgnore::enter(Scope outer, const std::string& folder) const {
  Scope scope = std::move(outer);
  scope.folder_ = folder;
  scope.failures_.clear();
  if (scope.rules_match(folder, true)) scope.state_ = Scope::State::ignored;

  // To name what a rule ignores, or all that is in it, is to overrule the files that hold such rules.
  const bool is_named = named_.contains(folder);
  if (is_named && scope.rules_match(join_path(folder, arbitrary_name), false)) scope.rules_ = nullptr;
  if (scope.state_ == Scope::State::ignored && on_the_way_.contains(folder)) {
    scope.rules_ = nullptr;
    scope.state_ = Scope::State::context;
  }
  if (is_named) scope.state_ = Scope::State::included;

  if (is_repository_root(*host_, folder)) {
    // A submodule is tracked, whatever the rules around it say.
    if (scope.is_tracked(folder)) scope.state_ = Scope::State::included;
    scope.repository_ = std::make_shared<const Repository>(Repository::read(*host_, folder));
    if (scope.repository_->index_failure) scope.failures_.push_back(*scope.repository_->index_failure);
    scope.rules_ = nullptr;
    add_rules(scope, scope.repository_->exclude_file);
  }
  // Without a repository nothing says where the project ends, and a home folder's .gitignore is not the project's.
  const bool is_in_project =
      scope.repository_ != nullptr || path_within(working_folder_, folder) || lies_in_named_path(folder);
  if (is_in_project && scope.state_ != Scope::State::ignored) add_rules(scope, join_path(folder, ".gitignore"));
  return scope;
}

void GitIgnore::add_rules(Scope& scope, const std::string& file) const {
  if (!host_->kind_of(file)) return;
  Arena arena;
  const Result<std::string_view> bytes = host_->read(file, arena);
  if (!bytes) {
    scope.failures_.push_back(fail({file, ": ", bytes.failure().message, "; its rules are not applied"}));
    return;
  }
  PatternList patterns = PatternList::of_gitignore(in_compared_case(*bytes, scope.repository_.get()));
  scope.rules_ =
      std::make_shared<const Scope::RuleFile>(Scope::RuleFile{scope.folder_, std::move(patterns), scope.rules_});
}

bool GitIgnore::lies_in_named_path(std::string_view path) const {
  for (; !named_.contains(path); path = parent_folder(path)) {
    if (parent_folder(path) == path) return false;
  }
  return true;
}

bool GitIgnore::ignores(const std::string& path, bool is_folder) const {
  if (named_.contains(path)) return false;
  const Scope scope = scope_of(std::string(parent_folder(path)));
  // Elsewhere is where a link leads, and a project that lies in an ignored folder may link to its own parts.
  return lies_in_named_path(path) ? scope.ignores(file_name(path), is_folder) : scope.hides(file_name(path), is_folder);
}

void GitIgnore::remove_ignored(const std::string& folder, std::vector<DirectoryEntry>& entries) const {
  const Result<std::string> real = scopes_.contains(folder) ? folder : host_->real_path(folder);
  if (!real) return;
  const Scope scope = scope_of(*real);
  // No listing leads to such a folder, so the project's own code has named it.
  if (scope.state_ == Scope::State::ignored && !scope.is_tracked(*real)) return;
  std::erase_if(entries, [&](const DirectoryEntry& entry) {
    return scope.hides(entry.name, entry.kind == FileKind::folder) &&
           !on_the_way_.contains(join_path(*real, entry.name));
  });
}

}  // namespace vtc::commands
