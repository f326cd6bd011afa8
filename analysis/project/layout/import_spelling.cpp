#include "analysis/project/layout/import_spelling.h"

#include <algorithm>

#include "analysis/project/layout/imports.h"
#include "analysis/project/layout/wildcard.h"
#include "common/base/overlay_files.h"
#include "common/base/paths.h"

namespace vtc::project {
namespace {

class ImportSpeller {
 public:
  ImportSpeller(std::string_view target, std::string_view importer, std::span<const std::string_view> existing,
                const AppLayout& app, const FileSource& files)
      : target_(target), importer_(importer), existing_(existing), app_(app), files_(files) {
    files_.set(target, {});
  }

  std::string spell() const {
    std::string relative = relative_path(parent_folder(importer_), target_);
    const bool leaves_folder = relative.starts_with("../");
    if (!leaves_folder) relative.insert(0, "./");

    std::string request = through_package();
    if (request.empty() && (leaves_folder || !has_request_starting("./"))) request = through_alias(true);
    if (request.empty() && leaves_folder && !has_request_starting("../")) request = through_alias(false);
    if (request.empty()) request = shortest_form(relative);
    return request.empty() ? relative : request;
  }

 private:
  bool has_request_starting(std::string_view start) const {
    return std::any_of(existing_.begin(), existing_.end(),
                       [start](std::string_view request) { return request.starts_with(start); });
  }

  bool is_in_use(const Alias& alias, std::string_view place) const {
    return std::any_of(existing_.begin(), existing_.end(), [&](std::string_view request) {
      return !request.starts_with('.') && match_wildcard(alias.pattern, request) &&
             resolve_import(request, importer_, app_, files_).file.starts_with(place.substr(0, place.find('*')));
    });
  }

  std::vector<Alias> declared_and_customary_aliases() const {
    std::vector<Alias> aliases = app_.aliases;
    for (const char* pattern : {"@/*", "~/*", "src/*"})
      aliases.push_back({pattern, {join_path(app_.source_folder, "*"), join_path(app_.root, "*")}, "", false});
    return aliases;
  }

  // One that the importer uses is proven to work; of the others, only those that the bundler knows are.
  std::string through_alias(bool must_be_in_use) const {
    std::string shortest;
    for (const Alias& alias : declared_and_customary_aliases()) {
      for (const std::string& place : alias.targets) {
        const auto match = match_wildcard(place, target_);
        if (!match || (must_be_in_use ? !is_in_use(alias, place) : !alias.is_known_to_bundler || alias.pattern == "*"))
          continue;
        std::string request = shortest_form(fill_wildcard(alias.pattern, *match));
        if (!request.empty() && (shortest.empty() || request.size() < shortest.size())) shortest = std::move(request);
      }
    }
    return shortest;
  }

  // A package's `exports` may forbid a path into it, so only its main entry is named through the package.
  std::string through_package() const {
    for (const auto& [name, dependency] : app_.dependencies) {
      const std::string& folder = dependency.folder;
      if (!folder.empty() && path_within(folder, target_) && !path_within(folder, importer_) && leads_there(name))
        return name;
    }
    return {};
  }

  // Empty if no form of `request` leads to the target.
  std::string shortest_form(std::string_view request) const {
    std::vector<std::string> forms;
    const bool is_typescript = has_extension(request, "ts");
    const std::string_view stem = request.substr(0, request.rfind('.'));
    if (writes_extensions()) {
      if (is_typescript && !has_own_request_with("ts")) forms.push_back(std::string(stem) + ".js");
    } else if (is_typescript || has_extension(request, "js")) {
      if (file_name(stem) == "index" && !parent_folder(stem).ends_with('.')) forms.emplace_back(parent_folder(stem));
      forms.emplace_back(stem);
    }
    forms.emplace_back(request);
    const auto found = std::find_if(forms.begin(), forms.end(), [this](const auto& form) { return leads_there(form); });
    return found != forms.end() ? *found : std::string();
  }

  bool writes_extensions() const { return has_own_request_with("js") || has_own_request_with("ts"); }

  bool has_own_request_with(std::string_view extension) const {
    return std::any_of(existing_.begin(), existing_.end(), [&](std::string_view request) {
      return has_extension(request, extension) && !resolve_import(request, importer_, app_, files_).is_library;
    });
  }

  bool leads_there(std::string_view request) const {
    return resolve_import(request, importer_, app_, files_).file == target_;
  }

  std::string_view target_;
  std::string_view importer_;
  std::span<const std::string_view> existing_;
  const AppLayout& app_;
  OverlayFiles files_;
};

}  // namespace

std::string spell_import(std::string_view target, std::string_view importer,
                         std::span<const std::string_view> existing_requests, const AppLayout& app,
                         const FileSource& files) {
  return ImportSpeller(target, importer, existing_requests, app, files).spell();
}

}  // namespace vtc::project
