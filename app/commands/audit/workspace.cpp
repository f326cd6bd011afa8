#include "app/commands/audit/workspace.h"

#include <algorithm>
#include <unordered_set>

#include "app/commands/audit/yaml_as_json.h"
#include "app/commands/inputs.h"
#include "app/commands/names.h"
#include "app/commands/source_text.h"
#include "app/commands/walk/folder_walk.h"
#include "common/base/paths.h"
#include "common/base/text.h"
#include "migration/audit/rule.h"

namespace vtc::commands {
namespace {

// The engine takes `..` for a step back in the spelling. After a link, the system goes elsewhere.
std::vector<std::string> without_detours(std::vector<std::string> paths, Host& host) {
  const Result<std::string> working_folder = host.real_path(".");
  for (std::string& path : paths) {
    if (!working_folder || !contains(path, "/..")) continue;
    const Result<std::string> real = host.real_path(path);
    const Result<std::string> as_spelled = host.real_path(absolute_path(*working_folder, path));
    if (!real || (as_spelled && *as_spelled == *real)) continue;
    path = *real == *working_folder ? "." : relative_path(*working_folder, *real);
  }
  return paths;
}

}  // namespace

HostFiles::HostFiles(Host& host, const GitIgnore* git_ignore, const Parsers* parsers)
    : host_(&host), git_ignore_(git_ignore), parsers_(parsers) {
  const Result<std::string> folder = host.real_path(".");
  working_folder_ = folder ? *folder : "/";
}

FileContent HostFiles::read(std::string_view path) const {
  Arena scratch;
  const Result<std::string_view> text = read_text(*host_, std::string(path), scratch);
  return text ? FileContent{.text = std::string(*text)} : FileContent{.refusal = text.failure().message};
}

bool HostFiles::is_file(std::string_view path) const {
  const Result<FileKind> kind = host_->kind_of(std::string(path));
  return kind && *kind == FileKind::file;
}

bool HostFiles::may_be_folder(std::string_view path) const {
  const Result<FileKind> kind = host_->kind_of(std::string(path));
  return kind && *kind != FileKind::file;
}

std::vector<FolderEntry> HostFiles::list(std::string_view folder) const {
  Result<std::vector<DirectoryEntry>> listed = host_->list(std::string(folder));
  if (!listed) return {};
  if (git_ignore_ != nullptr) git_ignore_->remove_ignored(absolute(folder), *listed);
  std::vector<FolderEntry> entries;
  // A link never counts as a folder, so that no search of the project can loop.
  for (DirectoryEntry& entry : *listed) entries.push_back({std::move(entry.name), entry.kind == FileKind::folder});
  std::sort(entries.begin(), entries.end(), [](auto& left, auto& right) { return left.name < right.name; });
  return entries;
}

std::string HostFiles::absolute(std::string_view path) const { return absolute_path(working_folder_, path); }

std::string HostFiles::real_path(std::string_view path) const {
  const Result<std::string> real = host_->real_path(std::string(path));
  return real ? *real : std::string(path);
}

YamlAsJson HostFiles::yaml_as_json(std::string_view text) const {
  return parsers_ != nullptr ? convert_yaml(text, *parsers_) : FileSource::yaml_as_json(text);
}

void HostScheduler::run(std::size_t count, Task& task) {
  host_->for_each_in_order(count, [&](std::size_t index, Worker worker) {
    task.run(index, worker.number);
    return Printout{};
  });
}

Workspace::Workspace(const std::vector<std::string>& given, const Options& options, Host& host, FileKinds kinds,
                     bool reads_ignored)
    : roots(without_detours(given, host)),
      git_ignore(reads_ignored ? nullptr : std::make_unique<GitIgnore>(roots, host)),
      disk(host, git_ignore.get(), options.configuration.parsers),
      files(disk),
      scheduler(host) {
  host.remember_folders();
  Inputs inputs = find_inputs(roots, options.configuration, {kinds, git_ignore.get()}, host);
  status = inputs.status;
  std::unordered_set<std::string> seen;
  for (std::string& path : inputs.files) {
    if (given.size() > 1 && !seen.insert(disk.absolute(path)).second) continue;
    if (path == standard_input_path) {
      if (!options.standard_input_name.empty()) path = options.standard_input_name;
      files.set(path, disk.read(standard_input_path));
    }
    paths.push_back(std::move(path));
  }
}

bool Workspace::may_edit(std::string_view file, const Configuration& configuration, Host& host) const {
  const auto reaches_file = [&](const std::string& root) {
    return is_reached_by_walk(disk.absolute(root), file, configuration, host);
  };
  if (std::none_of(roots.begin(), roots.end(), reaches_file)) return false;
  const Result<std::string> real = host.real_path(std::string(file));
  return git_ignore == nullptr || !git_ignore->ignores(real ? *real : std::string(file), false);
}

audit::Options audit_options(const Configuration& configuration) {
  audit::Options options{.levels = configuration.rules, .shelf = configuration.shelf};
  const v2::Options& vue2 = configuration.v2;
  if (vue2.whitespace) options.vue2_condenses_whitespace = vue2.whitespace == v2::Whitespace::condense;
  if (configuration.sets_preserve_whitespace) options.vue2_preserves_whitespace = vue2.preserve_whitespace;
  if (vue2.delimiters) {
    options.open_delimiter = vue2.delimiters->open;
    options.close_delimiter = vue2.delimiters->close;
  }
  return options;
}

Result<const audit::Rule*> find_rule_or_nearest(std::string_view id) {
  Names ids;
  for (const audit::Rule* rule : audit::all_rules()) {
    if (equals_ignoring_case(rule->id, id)) return rule;
    ids.push_back(rule->id);
  }
  return unknown_name("rule", id, ids);
}

MaybeFailure select_rules(Options& options, std::string_view ids) {
  const Names names = split(ids, ',');
  if (names.empty()) return fail({"expected the id of a rule; 'vtc rules' lists them"});
  for (const std::string_view id : names) {
    const Result<const audit::Rule*> rule = find_rule_or_nearest(trim(id));
    if (!rule) return rule.failure();
    options.selected_rules.push_back(*rule);
  }
  return {};
}

}  // namespace vtc::commands
