#include "analysis/project/layout/imports.h"

#include "analysis/project/layout/file_kinds.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::project {
namespace {

// `vue` in `vue/types`, or `@vue/shared` in `@vue/shared/dist`.
std::string_view package_of(std::string_view request) {
  const bool is_scoped = request.starts_with('@') && !request.starts_with("@/") && !request.starts_with("@@/");
  return request.substr(0, request.find('/', is_scoped ? request.find('/') + 1 : 0));
}

class ImportResolver {
 public:
  ImportResolver(std::string_view importer, const AppLayout& app, const FileSource& files)
      : folder_(parent_folder(importer)), app_(app), files_(files) {}

  ImportTarget resolve(std::string_view request) {
    if (request.starts_with('.')) {
      find_in(folder_, request);
      return {found_};
    }
    const std::string_view package = package_of(request);
    const std::string_view rest = request.substr(std::min(package.size() + 1, request.size()));
    if (find_by_alias(request)) return {found_};
    if (package == "@" || package == "~" || package == "@@" || package == "~~") {
      find_above(rest);
      return {found_};
    }
    const bool may_be_local = !app_.dependencies.contains(package) && contains(request, '/');
    if (may_be_local &&
        (find_in_own_package(package, rest) || find_above(request.substr(contains("@~/", request[0]) ? 1 : 0)))) {
      return {found_};
    }
    return {.is_library = !names_own_folder_};
  }

 private:
  bool find_by_alias(std::string_view request) {
    for (const Alias& alias : app_.aliases) {
      const auto rest = alias.prefix.empty() ? std::optional(request) : path_within(alias.prefix, request);
      if (rest && path_within(alias.scope, folder_) && find_in(alias.target, *rest)) return true;
    }
    return false;
  }

  // With no alias declared, a path is looked for from each folder around the importer, the outermost source folder
  // being what `@` and `~` stand for by custom.
  bool find_above(std::string_view path) {
    if (find_in(join_path(app_.root, "src"), path) || find_in(app_.root, path)) return true;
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
      names_own_folder_ |= !files_.list(join_path(folder, path)).empty();
    }
    return false;
  }

  bool find_in(std::string_view folder, std::string_view relative) {
    const std::string path = absolute_path(folder, relative);
    if (contains(path, "/node_modules/") && !contains(folder_, "/node_modules/")) return false;
    const FileKind kind = kind_of_file(path);
    if ((kind == FileKind::component || kind == FileKind::script) && take(path)) return true;
    // TypeScript imports a module by the name that it will have once compiled.
    if (path.ends_with(".js") && take(path.substr(0, path.size() - 2) + "ts")) return true;
    for (const std::string_view ending :
         {".js", ".vue", ".ts", "/index.js", "/index.vue", "/index.ts", ".jsx", ".tsx", ".mjs"}) {
      if (take(std::string(path).append(ending))) return true;
    }
    return false;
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
  bool names_own_folder_ = false;  // One with no index file.
};

}  // namespace

ImportTarget resolve_import(std::string_view request, std::string_view importer, const AppLayout& app,
                            const FileSource& files) {
  return ImportResolver(importer, app, files).resolve(request.substr(0, request.find('?')));
}

}  // namespace vtc::project
