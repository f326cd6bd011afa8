#include "analysis/project/layout/path_configuration.h"

#include <algorithm>
#include <set>

#include "analysis/project/layout/file_kinds.h"
#include "analysis/project/layout/imports.h"
#include "analysis/project/layout/json_tree.h"
#include "analysis/project/layout/package_entries.h"
#include "analysis/project/layout/wildcard.h"
#include "analysis/project/layout/workspace.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::project {
namespace {

// An option with the folder of the file that sets it, which is where its paths start.
struct InheritedOption {
  const js::Node* value = nullptr;
  std::string folder;
};

struct PathOptions {
  InheritedOption base_url;
  InheritedOption paths;
};

bool is_main_path_configuration(std::string_view path) {
  return file_name(path) == "tsconfig.json" || file_name(path) == "jsconfig.json";
}

class PathConfigurationReader {
 public:
  PathConfigurationReader(AppLayout& app, ConfigurationFiles& files) : app_(app), files_(files) {}

  void read() {
    for (const std::string& path : app_.configurations) {
      if (kind_of_file(path) == FileKind::path_configuration) add_project(path, parent_folder(path));
    }
    add_nearest_above();
    // References add to the list.
    for (std::size_t next = 0; next < projects_.size();) {
      const TypeScriptProject project = projects_[next++];
      options_of(project.file, 0);
      add_references(project);
    }
    // The nearest file serves an importer.
    std::stable_sort(projects_.begin(), projects_.end(), [](const auto& left, const auto& right) {
      return std::pair(left.scope.size(), is_main_path_configuration(left.file)) >
             std::pair(right.scope.size(), is_main_path_configuration(right.file));
    });
    for (const TypeScriptProject& project : projects_) {
      if (is_main_path_configuration(project.file) || !extended_.contains(project.file)) add_aliases(project);
    }
  }

 private:
  struct TypeScriptProject {
    std::string file;
    std::string scope;
  };

  const js::Node* tree_of(const std::string& path) {
    return files_.read(path, ConfigurationSyntax::json_with_comments, app_).root;
  }

  void add_project(const std::string& path, std::string_view scope) {
    if (added_.emplace(path, scope).second) projects_.push_back({path, std::string(scope)});
  }

  void add_nearest_above() {
    for (std::string_view folder = app_.root; !folder.empty(); folder = next_folder_up(folder, files_.disk())) {
      for (const std::string_view name : {"tsconfig.json", "jsconfig.json"}) {
        const std::string path = join_path(folder, name);
        if (files_.disk().is_file(path)) return add_project(path, folder);
      }
    }
  }

  // A referenced tsconfig.json serves its own folder; one such as config/tsconfig.app.json serves the referrer's.
  void add_references(const TypeScriptProject& referrer) {
    for (const js::Node* reference : js::items_of(json_at(tree_of(referrer.file), {"references"}))) {
      std::string path = absolute_path(parent_folder(referrer.file), json_text(reference, {"path"}));
      if (!has_extension(path, "json")) path = join_path(path, "tsconfig.json");
      add_project(path, is_main_path_configuration(path) ? parent_folder(path) : std::string_view(referrer.scope));
    }
  }

  // In a cycle, the file that is met again gives what it has so far.
  const PathOptions& options_of(const std::string& path, int depth) {
    constexpr int longest_chain = 64;
    const auto [entry, is_new] = options_.try_emplace(path);
    PathOptions& options = entry->second;
    if (!is_new) return options;
    const js::Node* const root = tree_of(path);
    const js::Node* const extends = json_at(root, {"extends"});
    for (const std::string_view request : json_texts(extends)) {
      const std::string base = find_base(request, parent_folder(path));
      if (depth == longest_chain) {
        note_unread(app_, {path, extends->span.begin, "`extends` goes past the limit of 64 files"});
      } else if (!base.empty()) {
        extended_.insert(base);
        const PathOptions& inherited = options_of(base, depth + 1);
        if (inherited.base_url.value != nullptr) options.base_url = inherited.base_url;
        if (inherited.paths.value != nullptr) options.paths = inherited.paths;
      } else if (is_own_source(request)) {
        note_unread(app_, {path, extends->span.begin, "it extends " + std::string(request) + ", which is missing"});
      }
    }
    const std::string folder(parent_folder(path));
    if (const js::Node* own = json_at(root, {"compilerOptions", "baseUrl"})) options.base_url = {own, folder};
    if (const js::Node* own = json_at(root, {"compilerOptions", "paths"})) options.paths = {own, folder};
    return options;
  }

  // A fresh checkout lacks packages, and what a framework generates into a folder such as .nuxt.
  static bool is_own_source(std::string_view request) {
    const std::string path = absolute_path("/", request);
    const bool is_relative = request.starts_with("./") || request.starts_with("../");
    return is_relative && !contains(path, "/node_modules/") && !contains(path, "/.");
  }

  std::string find_base(std::string_view request, std::string_view folder) {
    if (request.starts_with('.') || request.starts_with('/')) return existing_json(absolute_path(folder, request));
    const auto [package, subpath] = split_package_request(request);
    const std::string_view linked = linked_package_folder(package, app_);
    if (!linked.empty()) return base_in_package(std::string(linked), subpath);
    for (; !folder.empty(); folder = next_folder_up(folder, files_.disk())) {
      std::string found = base_in_package(join_path(join_path(folder, "node_modules"), package), subpath);
      if (!found.empty()) return found;
    }
    return {};
  }

  std::string base_in_package(const std::string& folder, std::string_view subpath) {
    std::vector<std::string> entries = package_entries(folder, subpath, files_.disk());
    const js::Node* const manifest = files_.peek(join_path(folder, "package.json"), ConfigurationSyntax::json).root;
    entries.emplace_back(subpath.empty() ? json_text(manifest, {"tsconfig"}) : subpath);
    entries.push_back(join_path(subpath, "tsconfig.json"));
    for (const std::string& entry : entries) {
      std::string found = existing_json(absolute_path(folder, entry));
      if (has_extension(found, "json")) return found;
    }
    return {};
  }

  std::string existing_json(std::string path) const {
    if (!files_.disk().is_file(path)) path += ".json";
    return files_.disk().is_file(path) ? path : std::string();
  }

  void add_aliases(const TypeScriptProject& project) {
    const auto locate = [&project](std::string_view folder, std::string_view path) {
      constexpr std::string_view variable = "${configDir}";
      if (!path.starts_with(variable)) return absolute_path(folder, path);
      return absolute_path(parent_folder(project.file), "./" + std::string(path.substr(variable.size())));
    };
    const PathOptions& options = options_[project.file];
    const std::optional<std::string_view> base_url = js::string_of(options.base_url.value);
    const std::string base = base_url ? locate(options.base_url.folder, *base_url) : options.paths.folder;

    std::vector<JsonMember> paths = json_members(options.paths.value);
    std::stable_sort(paths.begin(), paths.end(),
                     [](const auto& left, const auto& right) { return is_more_specific(left.key, right.key); });
    for (const auto& [pattern, targets] : paths) {
      app_.aliases.push_back({std::string(pattern), {}, project.scope, false});
      for (const std::string_view target : json_texts(targets))
        app_.aliases.back().targets.push_back(locate(base, target));
    }
    if (base_url) app_.aliases.push_back({"*", {join_path(base, "*")}, project.scope, false});
  }

  AppLayout& app_;
  ConfigurationFiles& files_;
  std::vector<TypeScriptProject> projects_;
  std::set<std::pair<std::string, std::string>> added_;
  std::set<std::string> extended_;
  std::map<std::string, PathOptions> options_;
};

}  // namespace

void read_path_configurations(AppLayout& app, ConfigurationFiles& files) { PathConfigurationReader(app, files).read(); }

}  // namespace vtc::project
