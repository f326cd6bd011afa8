#include "analysis/project/layout/imports.h"

#include <algorithm>

#include "analysis/project/layout/package_entries.h"
#include "analysis/project/layout/wildcard.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::project {
namespace {

constexpr std::string_view module_extensions[] = {".js", ".vue", ".ts", ".jsx", ".tsx", ".mjs", ".cjs", ".mts", ".cts"};

// TypeScript imports a module by the name that it will have once compiled.
constexpr std::pair<std::string_view, std::string_view> compiled_extensions[] = {
    {".js", ".ts"}, {".js", ".tsx"}, {".jsx", ".tsx"}, {".mjs", ".mts"}, {".cjs", ".cts"}};

bool has_module_extension(std::string_view path) {
  return std::any_of(std::begin(module_extensions), std::end(module_extensions),
                     [path](std::string_view extension) { return has_extension(path, extension.substr(1)); });
}

bool is_relative_request(std::string_view request) {
  return request == "." || request == ".." || request.starts_with("./") || request.starts_with("../");
}

class ImportResolver {
 public:
  ImportResolver(std::string_view importer, const AppLayout& app, const FileSource& files)
      : folder_(parent_folder(importer)), app_(app), files_(files) {}

  ImportTarget resolve(std::string_view request) {
    if (is_relative_request(request)) {
      find_in(folder_, request);
      return {found_};
    }
    if (find_declared(request) || find_undeclared(request)) return {found_};
    return {.is_library = !names_own_code_};
  }

 private:
  bool find_declared(std::string_view request) {
    const auto [package, subpath] = split_package_request(request);
    for (const Alias& alias : app_.aliases) {
      if (alias.pattern == "*" && subpath.empty() && app_.depends_on(package)) continue;
      const auto match = match_wildcard(alias.pattern, request);
      if (!match || !path_within(alias.scope, folder_)) continue;
      for (const std::string& target : alias.targets) {
        if (find_target(fill_wildcard(target, *match))) return true;
        names_own_code_ |= target.starts_with('/') && !contains(target, "/node_modules") &&
                           !alias.pattern.starts_with('*') && !app_.depends_on(package);
      }
    }
    const std::string_view linked = linked_package_folder(package, app_);
    names_own_code_ |= !linked.empty();
    return !linked.empty() && find_in_package(linked, subpath);
  }

  bool find_target(const std::string& target) {
    constexpr int most_rewrites = 8;
    if (target.starts_with('/')) return find_in("/", target);
    if (!app_.depends_on(split_package_request(target).package) && find_in(app_.root, target)) return true;
    return ++rewrites_ <= most_rewrites && find_declared(target);
  }

  // The configuration may be out of sight, or compute its aliases.
  bool find_undeclared(std::string_view request) {
    const auto [package, subpath] = split_package_request(request);
    if (package == "@" || package == "~" || package == "@@" || package == "~~") {
      names_own_code_ = true;
      return find_above(subpath);
    }
    if (app_.depends_on(package) || request.empty()) return false;
    if (package == app_.package_name && find_in_package(app_.root, subpath)) return true;
    return contains(request, '/') &&
           (find_in_own_package(package, subpath) || find_above(request.substr(contains("@~/", request[0]) ? 1 : 0)));
  }

  // A path is looked for from each folder around the importer, the outermost source folder being what `@` and `~`
  // stand for by custom.
  bool find_above(std::string_view path) {
    if (find_in(app_.source_folder, path) || find_in(app_.root, path)) return true;
    for (std::string_view folder = folder_; folder.size() > app_.root.size(); folder = parent_folder(folder)) {
      if (find_in(folder, path)) return true;
    }
    // The application may lie above the files that were given.
    for (std::string_view folder = app_.root; parent_folder(folder) != folder; folder = parent_folder(folder)) {
      if (file_name(folder) == "src") return find_in(folder, path);
    }
    return false;
  }

  // A library often imports its own files through its published name.
  bool find_in_own_package(std::string_view package, std::string_view path) {
    if (path.empty()) return false;
    if (package == app_.package_name) return find_above(path);
    for (std::string_view folder = folder_; folder.size() >= app_.root.size() && parent_folder(folder) != folder;
         folder = parent_folder(folder)) {
      if (!file_name(folder).starts_with(package)) continue;
      if (find_in(folder, path)) return true;
      names_own_code_ |= !files_.list(join_path(folder, path)).empty();
    }
    return false;
  }

  // An entry in a folder of build output stands for the source that it is built from, which is what can be migrated.
  bool find_in_package(std::string_view folder, std::string_view subpath) {
    std::vector<std::string> entries = package_entries(folder, subpath, files_);
    entries.emplace_back(subpath);
    for (const std::string& entry : entries) {
      const std::string path = absolute_path(folder, entry);
      const std::string_view inside = path_within(folder, path).value_or("");
      const std::string_view top = inside.substr(0, inside.find('/'));
      const bool may_be_built = top == "dist" || top == "lib" || top == "es" || top == "esm" || top == "build";
      if (may_be_built && find_source_of(folder, inside.substr(top.size()))) return true;
      if (top != "dist" && find_at(path)) return true;
    }
    return find_at(absolute_path(join_path(folder, "src"), subpath));
  }

  bool find_source_of(std::string_view package, std::string_view built) {
    if (has_module_extension(built) && !has_extension(built, "vue")) built = built.substr(0, built.rfind('.'));
    return find_at(join_path(package, "src").append(built));
  }

  bool find_in(std::string_view folder, std::string_view relative) {
    const std::string path = through_links(absolute_path(folder, relative));
    if (contains(path, "/node_modules/") && !contains(folder_, "/node_modules/")) return false;
    const bool names_folder = relative.ends_with('/') || relative.ends_with('.');
    if (!files_.may_be_folder(parent_folder(path))) return false;
    if (!names_folder && find_file(path)) return true;
    if (!files_.may_be_folder(path)) return false;
    for (const std::string& entry : package_entries(path, "", files_)) {
      if (find_at(absolute_path(path, entry))) return true;
    }
    return find_with_extension(join_path(path, "index"));
  }

  std::string through_links(std::string path) const {
    for (const auto& [link, target] : app_.linked_folders) {
      if (const auto rest = path_within(link, path)) return absolute_path(target, *rest);
    }
    return path;
  }

  bool find_at(const std::string& path) { return find_file(path) || find_with_extension(join_path(path, "index")); }

  bool find_file(const std::string& path) {
    if (has_module_extension(path) && take(path)) return true;
    for (const auto& [compiled, source] : compiled_extensions) {
      if (path.ends_with(compiled) && take(path.substr(0, path.size() - compiled.size()).append(source))) return true;
    }
    return find_with_extension(path) || take(has_extension(path, "json") ? path : path + ".json");
  }

  bool find_with_extension(const std::string& stem) {
    const auto is_there = [&](std::string_view extension) { return take(std::string(stem).append(extension)); };
    const auto& first = app_.extensions;
    return std::any_of(first.begin(), first.end(),
                       [&](std::string_view each) { return has_module_extension(each) && is_there(each); }) ||
           std::any_of(std::begin(module_extensions), std::end(module_extensions), [&](std::string_view each) {
             return std::find(first.begin(), first.end(), each) == first.end() && is_there(each);
           });
  }

  bool take(const std::string& path) {
    if (!files_.is_file(path)) return false;
    found_ = path;
    return true;
  }

  std::string_view folder_;
  const AppLayout& app_;
  const FileSource& files_;
  std::string found_;
  bool names_own_code_ = false;  // Although no file may be found.
  int rewrites_ = 0;
};

}  // namespace

PackageRequest split_package_request(std::string_view request) {
  const bool is_scoped = request.starts_with('@') && !request.starts_with("@/") && !request.starts_with("@@/");
  const std::string_view package = request.substr(0, request.find('/', is_scoped ? request.find('/') + 1 : 0));
  return {package, request.substr(std::min(package.size() + 1, request.size()))};
}

std::string_view linked_package_folder(std::string_view package, const AppLayout& app) {
  // Vue's own repository is a workspace too, and an import of `vue` must still be known for what it is.
  if (package == "vue") return {};
  if (const auto listed = app.dependencies.find(package); listed != app.dependencies.end())
    return listed->second.folder;
  if (app.workspace_packages == nullptr) return {};
  const auto member = app.workspace_packages->find(package);
  return member != app.workspace_packages->end() ? std::string_view(member->second) : std::string_view();
}

ImportTarget resolve_import(std::string_view request, std::string_view importer, const AppLayout& app,
                            const FileSource& files) {
  return ImportResolver(importer, app, files).resolve(request.substr(0, request.find('?')));
}

}  // namespace vtc::project
