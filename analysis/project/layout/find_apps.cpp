#include "analysis/project/layout/find_apps.h"

#include <map>
#include <set>
#include <utility>

#include "analysis/project/layout/configuration.h"
#include "analysis/project/layout/dependencies.h"
#include "analysis/project/layout/file_kinds.h"
#include "common/base/paths.h"
#include "common/base/text.h"

// An application starts at the nearest folder that names Vue in its package.json or has a Vue build file. Files with
// no such folder are loose. Nothing says where their project ends, so only the folders on the way to them, and those
// with conventional names, are read: auditing a file in a home folder does not read that whole folder.
namespace vtc::project {
namespace {

std::string_view loose_root(const std::vector<std::string_view>& folders) {
  std::string_view root = folders.front();
  for (const std::string_view folder : folders) {
    while (!path_within(root, folder) && parent_folder(root) != root) root = parent_folder(root);
  }
  for (std::string_view above = root; parent_folder(above) != above; above = parent_folder(above)) {
    const std::string_view name = file_name(above);
    if (above == root ? is_conventional_source_folder(name)
                      : name == "components" || name == "views" || name == "pages") {
      root = parent_folder(above);
    }
  }
  return root;
}

class AppFinder {
 public:
  explicit AppFinder(const FileSource& files) : files_(files), configurations_(files), workspaces_(configurations_) {}

  Apps run(const std::vector<std::string>& paths) {
    std::vector<std::string_view> loose_folders;
    for (const std::string& path : paths) {
      if (declared_root(parent_folder(path)).empty()) loose_folders.push_back(parent_folder(path));
    }
    if (!loose_folders.empty()) loose_root_ = loose_root(loose_folders);
    for (const std::string_view folder : loose_folders) mark_way_to(folder);

    Apps apps;
    std::map<std::string_view, std::size_t> by_root;
    for (const std::string& path : paths) {
      const auto [entry, is_new] = by_root.try_emplace(root_of(parent_folder(path)), by_root.size());
      if (is_new) apps.layouts.push_back(read_app(entry->first));
      apps.of_path.push_back(entry->second);
    }
    add_callers(apps);
    return apps;
  }

 private:
  void add_callers(Apps& apps) {
    std::set<std::string, std::less<>> roots;
    std::map<std::string_view, const PackageWorkspace*> workspaces;
    for (const AppLayout& app : apps.layouts) {
      roots.insert(app.root);
      if (const PackageWorkspace* workspace = workspaces_.around(app.root)) workspaces[workspace->root] = workspace;
    }
    for (const auto& [root, workspace] : workspaces) {
      for (const std::string_view caller : dependents(*workspace, roots)) {
        if (!roots.emplace(root_of_package(caller)).second) continue;
        apps.layouts.push_back(read_app(root_of_package(caller)));
        apps.layouts.back().is_only_a_caller = true;
      }
    }
  }

  std::string_view root_of_package(std::string_view folder) {
    const std::string_view declared = declared_root(folder);
    if (!declared.empty()) return declared;
    return top_is_package_ && path_within(loose_root_, folder) ? loose_root_ : folder;
  }

  // The folders of the packages in these applications, and of all that depend on them, also through others.
  std::vector<std::string_view> dependents(const PackageWorkspace& workspace,
                                           const std::set<std::string, std::less<>>& roots) {
    std::vector<std::string_view> reached;
    std::map<std::string_view, std::vector<std::string_view>> users;
    for (const std::string& folder : workspace.folders) {
      if (roots.contains(root_of_package(folder))) reached.emplace_back(folder);
      const auto& manifest = configurations_.peek(join_path(folder, "package.json"), ConfigurationSyntax::json);
      for (const DependencyEntry& entry : dependency_entries(manifest.root))
        users[workspace_folder_of(entry, workspace, configurations_)].emplace_back(folder);
    }
    for (std::size_t index = 0; index < reached.size(); ++index) {
      const std::vector<std::string_view> more = std::exchange(users[reached[index]], {});
      reached.insert(reached.end(), more.begin(), more.end());
    }
    return reached;
  }

  // Empty if there is none.
  std::string_view declared_root(std::string_view folder) {
    if (const auto known = declared_roots_.find(folder); known != declared_roots_.end()) return known->second;
    std::string_view root = folder;
    if (!starts_vue_app(folder, configurations_))
      root = parent_folder(folder) != folder ? declared_root(parent_folder(folder)) : "";
    return declared_roots_[folder] = root;
  }

  // Among loose files, any package.json still tells one project from the next.
  std::string_view mark_way_to(std::string_view folder) {
    if (const auto known = loose_roots_.find(folder); known != loose_roots_.end()) return known->second;
    const bool is_top = folder.size() <= loose_root_.size();
    const std::string_view outer = is_top ? folder : mark_way_to(parent_folder(folder));
    const bool outer_is_package = outer != loose_root_ || top_is_package_;
    const bool starts_package = (is_top || !outer_is_package) && files_.is_file(join_path(folder, "package.json"));
    if (is_top) top_is_package_ = starts_package;
    return loose_roots_[folder] = starts_package ? folder : outer;
  }

  std::string_view root_of(std::string_view folder) {
    const std::string_view declared = declared_root(folder);
    return declared.empty() ? loose_roots_[folder] : declared;
  }

  AppLayout read_app(std::string_view root) {
    AppLayout app{.root = std::string(root)};
    list_files(app, app.root, root != loose_root_ || top_is_package_ || !declared_root(root).empty());
    read_configuration(app, workspaces_.around(root), configurations_);
    return app;
  }

  void list_files(AppLayout& app, const std::string& folder, bool reads_all) {
    const std::vector<FolderEntry> entries = files_.list(folder);
    if (folder != app.root && belongs_to_another_app(folder, entries, app)) return;
    for (const FolderEntry& entry : entries) {
      std::string path = join_path(folder, entry.name);
      if (entry.is_folder) {
        const bool reads_all_below = reads_all || is_conventional_source_folder(entry.name);
        const bool is_on_the_way = loose_roots_.contains(path) || declared_roots_.contains(path);
        if (is_on_the_way || (reads_all_below && !is_outside_sources(entry.name)))
          list_files(app, path, reads_all_below);
      } else if (const FileKind kind = kind_of_file(path); kind != FileKind::other) {
        (kind >= FileKind::build_configuration ? app.configurations : app.sources).push_back(std::move(path));
      } else if (!contains(entry.name, '.') && !is_outside_sources(entry.name) && !declared_roots_.contains(path)) {
        note_if_linked_folder(app, path);
      }
    }
  }

  // Its files must be known under one name only, or their callers would go uncounted.
  void note_if_linked_folder(AppLayout& app, const std::string& path) const {
    if (files_.is_file(path)) return;
    std::string target = absolute_path(app.root, relative_path(files_.real_path(app.root), files_.real_path(path)));
    if (target != path && !contains(target, "/node_modules/")) app.linked_folders.emplace(path, std::move(target));
  }

  bool belongs_to_another_app(const std::string& folder, const std::vector<FolderEntry>& entries, AppLayout& app) {
    if (const auto loose = loose_roots_.find(folder); loose != loose_roots_.end()) return loose->second != app.root;
    for (const FolderEntry& entry : entries) {
      if (entry.name != "package.json" && kind_of_file(entry.name) != FileKind::build_configuration) continue;
      if (starts_vue_app(folder, configurations_)) return true;
      // An import of the folder goes by its package.json, so a fault in it is to be named.
      configurations_.manifest(folder, app);
      break;
    }
    return false;
  }

  const FileSource& files_;
  ConfigurationFiles configurations_;
  PackageWorkspaces workspaces_;
  // Both by folder, for those that lie above a given path.
  std::map<std::string_view, std::string_view, std::less<>> declared_roots_;
  std::map<std::string_view, std::string_view, std::less<>> loose_roots_;
  std::string_view loose_root_;
  bool top_is_package_ = false;
};

}  // namespace

Apps find_apps(const std::vector<std::string>& paths, const FileSource& files) { return AppFinder(files).run(paths); }

}  // namespace vtc::project
