#include "app/commands/walk/folder_walk.h"

#include <algorithm>
#include <deque>

#include "analysis/project/layout/file_kinds.h"
#include "app/commands/git/git_ignore.h"
#include "app/commands/names.h"
#include "common/base/name_table.h"
#include "common/base/paths.h"
#include "common/base/text.h"
#include "common/sfc/cut.h"

namespace vtc::commands {
namespace {

constexpr NameTable generated_folders{{"node_modules", ".git", ".nuxt", ".output", ".cache"}};
// Below this, starting threads costs more than it saves.
constexpr std::size_t fewest_folders_for_threads = 32;

bool is_of_kinds(std::string_view name, FileKinds kinds) {
  if (sfc::is_template_path(name)) return true;
  if (kinds == FileKinds::templates) return false;
  const project::FileKind kind = project::kind_of_file(name);
  return kind == project::FileKind::script || kind == project::FileKind::stylesheet;
}

// Tests, build output and tools' own folders hold no scripts of the application, but `src/vendor` may well.
bool holds_other_scripts(std::string_view folder, std::string_view root) {
  const std::string_view name = file_name(folder);
  const bool is_in_sources = file_name(root) == "src" || contains(folder.substr(root.size()), "/src/") ||
                             project::is_conventional_source_folder(file_name(parent_folder(folder)));
  return project::is_outside_sources(name) && (!is_in_sources || name.starts_with("__"));
}

// For a root outside the configuration's folder, the patterns start at that root.
std::string start_of_exclude(const Configuration& configuration, std::string_view real_root) {
  return std::string(path_within(configuration.folder, real_root).value_or(""));
}

bool is_excluded(const Configuration& configuration, std::string_view path, bool is_folder) {
  return configuration.exclude.leaves_out(path, is_folder).value_or(false);
}

// Listing a project's folders takes a good part of the time of compiling its files, so each level is listed in
// parallel.
class FolderWalk {
 public:
  FolderWalk(const Configuration& configuration, const Selection& selection, Host& host, Inputs& inputs)
      : configuration_(&configuration), selection_(selection), host_(&host), inputs_(&inputs) {}

  void walk(const std::string& root) {
    const Result<std::string> real = host_->real_path(root);
    walked_trees_ = {real ? *real : root};
    folders_.push_back(
        {root, walked_trees_.front(), start_of_exclude(*configuration_, walked_trees_.front()), selection_.kinds});
    for (std::size_t level_begin = 0; level_begin < folders_.size();) {
      const std::size_t level_end = folders_.size();
      list_level(level_begin, level_end - level_begin);
      for (; level_begin < level_end; ++level_begin) add_subfolders(folders_[level_begin]);
    }
    const std::size_t known = inputs_->files.size();
    collect_files(folders_.front());
    if (inputs_->files.size() == known) complain_of_no_files(root);
  }

 private:
  struct Folder;

  struct Item {
    std::string path;  // A folder's ends in a slash, so that whole paths come out sorted.
    bool is_link = false;
    Folder* content = nullptr;
  };

  struct Folder {
    std::string path;
    std::string real;
    std::string relative;  // What `exclude` is matched against.
    FileKinds kinds;
    GitIgnore::Scope git;
    bool has_ignored_items = false;
    std::vector<Item> items;
    MaybeFailure failure;
  };

  void list_level(std::size_t first, std::size_t count) {
    if (count < fewest_folders_for_threads || host_->worker_count() == 1) {
      for (std::size_t index = 0; index < count; ++index) list(folders_[first + index]);
      return;
    }
    host_->for_each_in_order(count, [&](std::size_t index, Worker /*worker*/) {
      list(folders_[first + index]);
      return Printout{};
    });
  }

  void list(Folder& folder) const {
    const Result<std::vector<DirectoryEntry>> entries = host_->list(folder.path);
    if (!entries) {
      folder.failure = entries.failure();
      return;
    }
    if (selection_.git_ignore != nullptr) folder.git = selection_.git_ignore->scope_of(folder.real);
    for (const DirectoryEntry& entry : *entries) {
      const bool is_link = entry.kind == FileKind::link;
      const Result<FileKind> kind = is_link ? host_->kind_of(join_path(folder.path, entry.name)) : entry.kind;
      const bool is_folder = kind && *kind == FileKind::folder;
      const bool is_wanted =
          is_folder ? !generated_folders.contains(entry.name) : is_of_kinds(entry.name, folder.kinds);
      if (!is_wanted || is_excluded(*configuration_, join_path(folder.relative, entry.name), is_folder)) continue;
      if (is_ignored(folder, entry, is_folder)) {
        folder.has_ignored_items = true;
        continue;
      }
      folder.items.push_back({join_path(folder.path, is_folder ? entry.name + '/' : entry.name), is_link});
    }
    std::sort(folder.items.begin(), folder.items.end(), [](auto& left, auto& right) { return left.path < right.path; });
  }

  // What a link leads to counts too, since a fix is written through it.
  bool is_ignored(const Folder& folder, const DirectoryEntry& entry, bool is_folder) const {
    if (selection_.git_ignore == nullptr) return false;
    if (folder.git.ignores(entry.name, is_folder)) return true;
    if (entry.kind != FileKind::link) return false;
    const Result<std::string> target = host_->real_path(join_path(folder.path, entry.name));
    return target && selection_.git_ignore->ignores(*target, is_folder);
  }

  void add_subfolders(Folder& folder) {
    if (selection_.git_ignore != nullptr && !folder.failure) selection_.git_ignore->remember(folder.git);
    if (folder.failure) {
      complain(*host_, folder.path + ": cannot list the folder: " + folder.failure->message);
      inputs_->status = std::max(inputs_->status, ExitStatus::problems);
    }
    for (Item& item : folder.items) {
      if (!item.path.ends_with('/')) continue;
      std::string path = item.path.substr(0, item.path.size() - 1);
      if (item.is_link && !enter_link(path)) continue;
      std::string real = item.is_link ? walked_trees_.back() : join_path(folder.real, file_name(path));
      std::string relative = join_path(folder.relative, file_name(path));
      const bool is_other =
          !item.is_link && path_within(walked_trees_.front(), real) && holds_other_scripts(real, walked_trees_.front());
      item.content = &folders_.emplace_back(Folder{std::move(path), std::move(real), std::move(relative),
                                                   is_other ? FileKinds::templates : folder.kinds});
    }
  }

  // A link is followed only to a tree that is apart from every tree walked so far, so no loop is entered.
  bool enter_link(const std::string& link) {
    const Result<std::string> target = host_->real_path(link);
    if (!target) return false;
    const bool overlaps = std::any_of(walked_trees_.begin(), walked_trees_.end(), [&](const std::string& tree) {
      return path_within(tree, *target) || path_within(*target, tree);
    });
    if (overlaps) {
      complain(*host_, link + ": link not followed: it loops back to folders that are already being read");
    } else {
      walked_trees_.push_back(*target);
    }
    return !overlaps;
  }

  // The system's limit on a path bounds the recursion.
  void collect_files(Folder& folder) {
    for (Item& item : folder.items) {
      if (item.content != nullptr) collect_files(*item.content);
      if (!item.path.ends_with('/')) inputs_->files.push_back(std::move(item.path));
    }
  }

  void complain_of_no_files(const std::string& root) const {
    const bool has_ignored_items =
        std::any_of(folders_.begin(), folders_.end(), [](const Folder& folder) { return folder.has_ignored_items; });
    const char* const others = selection_.kinds == FileKinds::sources ? ", nor scripts or stylesheets" : "";
    const char* const hint = has_ignored_items ? "; --no-ignore also reads what git ignores there" : "";
    complain(*host_, root + ": no .vue or .html files in this folder" + others + hint);
  }

  const Configuration* configuration_;
  Selection selection_;
  Host* host_;
  Inputs* inputs_;
  std::deque<Folder> folders_;  // Level by level.
  std::vector<std::string> walked_trees_;
};

}  // namespace

void walk_folder(const std::string& root, const Configuration& configuration, const Selection& selection, Host& host,
                 Inputs& inputs) {
  FolderWalk(configuration, selection, host, inputs).walk(root);
}

bool is_reached_by_walk(const std::string& root, std::string_view file, const Configuration& configuration,
                        Host& host) {
  const std::optional<std::string_view> inside = path_within(root, file);
  if (!inside) return false;
  const Result<std::string> real_root = host.real_path(root);
  std::string path = start_of_exclude(configuration, real_root ? *real_root : root);
  const Names names = split(*inside, '/');
  for (const std::string_view& name : names) {
    path = join_path(path, name);
    if (generated_folders.contains(name) || is_excluded(configuration, path, &name != &names.back())) return false;
  }
  return true;
}

}  // namespace vtc::commands
