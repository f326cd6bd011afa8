#include "app/commands/folder_walk.h"

#include <algorithm>
#include <deque>

#include "app/commands/glob.h"
#include "app/commands/names.h"
#include "common/base/name_table.h"
#include "common/base/paths.h"
#include "common/sfc/cut.h"

namespace vtc::commands {
namespace {

constexpr NameTable generated_folders{{"node_modules", ".git", ".nuxt", ".output", ".cache"}};
// Below this, starting threads costs more than it saves.
constexpr std::size_t fewest_folders_for_threads = 32;

bool is_excluded(const Configuration& configuration, std::string_view folder, std::string_view name) {
  return std::any_of(configuration.exclude.begin(), configuration.exclude.end(),
                     [&](const std::string& glob) { return matches_glob(glob, join_path(folder, name)); });
}

// Listing a project's folders takes a good part of the time of compiling its files, so each level is listed in
// parallel.
class FolderWalk {
 public:
  FolderWalk(const Configuration& configuration, Host& host, Inputs& inputs)
      : configuration_(&configuration), host_(&host), inputs_(&inputs) {}

  void walk(const std::string& root) {
    const Result<std::string> real = host_->real_path(root);
    walked_trees_ = {real ? *real : root};
    folders_.push_back({root, std::string(path_within(configuration_->folder, walked_trees_.front()).value_or(""))});
    for (std::size_t level_begin = 0; level_begin < folders_.size();) {
      const std::size_t level_end = folders_.size();
      list_level(level_begin, level_end - level_begin);
      for (; level_begin < level_end; ++level_begin) add_subfolders(folders_[level_begin]);
    }
    collect_files(folders_.front());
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
    std::string relative;  // What the `exclude` globs are matched against.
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
    for (const DirectoryEntry& entry : *entries) {
      const bool is_link = entry.kind == FileKind::link;
      const Result<FileKind> kind = is_link ? host_->kind_of(join_path(folder.path, entry.name)) : entry.kind;
      const bool is_folder = kind && *kind == FileKind::folder;
      const bool is_wanted = is_folder ? !generated_folders.contains(entry.name) : sfc::is_template_path(entry.name);
      if (!is_wanted || is_excluded(*configuration_, folder.relative, entry.name)) continue;
      folder.items.push_back({join_path(folder.path, is_folder ? entry.name + '/' : entry.name), is_link});
    }
    std::sort(folder.items.begin(), folder.items.end(), [](auto& left, auto& right) { return left.path < right.path; });
  }

  void add_subfolders(Folder& folder) {
    if (folder.failure) {
      complain(*host_, folder.path + ": cannot list the folder: " + folder.failure->message);
      inputs_->status = std::max(inputs_->status, ExitStatus::problems);
    }
    for (Item& item : folder.items) {
      if (!item.path.ends_with('/')) continue;
      std::string path = item.path.substr(0, item.path.size() - 1);
      if (item.is_link && !enter_link(path)) continue;
      std::string relative = join_path(folder.relative, path.substr(path.rfind('/') + 1));
      item.content = &folders_.emplace_back(Folder{std::move(path), std::move(relative)});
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

  const Configuration* configuration_;
  Host* host_;
  Inputs* inputs_;
  std::deque<Folder> folders_;  // Level by level.
  std::vector<std::string> walked_trees_;
};

}  // namespace

void walk_folder(const std::string& root, const Configuration& configuration, Host& host, Inputs& inputs) {
  FolderWalk(configuration, host, inputs).walk(root);
}

bool is_reached_by_walk(std::string_view root, std::string_view file, const Configuration& configuration) {
  const std::optional<std::string_view> inside = path_within(root, file);
  if (!inside) return false;
  std::string folder(path_within(configuration.folder, root).value_or(""));
  for (const std::string_view name : split(*inside, '/')) {
    if (generated_folders.contains(name) || is_excluded(configuration, folder, name)) return false;
    folder = join_path(folder, name);
  }
  return true;
}

}  // namespace vtc::commands
