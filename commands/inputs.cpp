#include "commands/inputs.h"

#include <algorithm>

#include "analysis/host/paths.h"
#include "commands/glob.h"
#include "commands/names.h"
#include "commands/source_text.h"
#include "common/base/name_table.h"
#include "common/sfc/cut.h"

namespace vtc::commands {
namespace {

constexpr NameTable generated_folders{{"node_modules", ".git", ".nuxt", ".output", ".cache"}};

bool is_excluded(const Configuration& configuration, std::string_view folder, std::string_view name) {
  return std::any_of(configuration.exclude.begin(), configuration.exclude.end(),
                     [&](const std::string& glob) { return matches_glob(glob, join_path(folder, name)); });
}

class FolderWalk {
 public:
  FolderWalk(const Configuration& configuration, Host& host, Inputs& inputs)
      : configuration_(&configuration), host_(&host), inputs_(&inputs) {}

  void walk(const std::string& root) {
    const Result<std::string> real = host_->real_path(root);
    walked_trees_ = {real ? *real : root};
    walk_folder(root, std::string(path_within(configuration_->folder, walked_trees_.front()).value_or("")));
  }

 private:
  struct Item {
    std::string name;  // A folder's ends in a slash, so that whole paths come out sorted.
    bool is_link;
  };

  // `relative` is what the `exclude` globs are matched against. The system's limit on a path bounds the recursion.
  void walk_folder(const std::string& folder, const std::string& relative) {
    for (Item& item : list_sorted(folder, relative)) {
      const bool is_folder = item.name.ends_with('/');
      if (is_folder) item.name.pop_back();
      std::string path = join_path(folder, item.name);
      if (!is_folder) {
        inputs_->files.push_back(std::move(path));
      } else if (!item.is_link || enter_link(path)) {
        walk_folder(path, join_path(relative, item.name));
      }
    }
  }

  std::vector<Item> list_sorted(const std::string& folder, const std::string& relative) {
    Result<std::vector<DirectoryEntry>> entries = host_->list(folder);
    if (!entries) {
      complain(*host_, folder + ": cannot list the folder: " + entries.failure().message);
      inputs_->status = std::max(inputs_->status, ExitStatus::problems);
      return {};
    }
    std::vector<Item> items;
    for (DirectoryEntry& entry : *entries) {
      const bool is_link = entry.kind == FileKind::link;
      const Result<FileKind> kind = is_link ? host_->kind_of(join_path(folder, entry.name)) : entry.kind;
      const bool is_folder = kind && *kind == FileKind::folder;
      const bool is_wanted = is_folder ? !generated_folders.contains(entry.name) : sfc::is_template_path(entry.name);
      if (!is_wanted || is_excluded(*configuration_, relative, entry.name)) continue;
      items.push_back({is_folder ? entry.name + '/' : std::move(entry.name), is_link});
    }
    std::sort(items.begin(), items.end(), [](const Item& left, const Item& right) { return left.name < right.name; });
    return items;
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

  const Configuration* configuration_;
  Host* host_;
  Inputs* inputs_;
  std::vector<std::string> walked_trees_;
};

}  // namespace

Inputs find_inputs(const Options& options, Host& host) {
  Inputs inputs;
  for (const std::string& path : options.paths) {
    const Result<FileKind> kind = path == standard_input_path ? FileKind::file : host.kind_of(path);
    // A mistyped path must not pass for a template with errors.
    if (!kind) inputs.status = ExitStatus::misuse;
    if (kind && *kind == FileKind::folder) {
      const std::size_t known = inputs.files.size();
      FolderWalk(options.configuration, host, inputs).walk(path);
      if (inputs.files.size() == known) complain(host, path + ": no .vue or .html files in this folder");
    } else {
      inputs.files.push_back(path);
    }
  }
  return inputs;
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
