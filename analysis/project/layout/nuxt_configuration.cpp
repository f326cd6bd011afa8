#include "analysis/project/layout/nuxt_configuration.h"

#include <algorithm>
#include <charconv>

#include "analysis/project/layout/dependencies.h"
#include "analysis/project/layout/imports.h"
#include "common/base/paths.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

std::string nuxt_path(std::string_view path, const AppLayout& app) {
  const auto [alias, rest] = split_package_request(path);
  if (alias == "~~" || alias == "@@") return absolute_path(app.root, rest);
  return absolute_path(app.source_folder, alias == "~" || alias == "@" ? rest : path);
}

std::vector<std::string> texts_in(Term list, ConfigurationValues& values) {
  std::vector<Term> items = values.items(list);
  if (items.empty()) items = {list};
  std::vector<std::string> texts;
  for (const Term item : items) {
    if (std::optional<std::string> text = values.text(item)) texts.push_back(std::move(*text));
  }
  return texts;
}

void add_component_folder(Term entry, ConfigurationValues& values, AppLayout& app) {
  std::optional<std::string> path = values.text(entry);
  if (!path) path = values.text(values.member(entry, "path"));
  if (!path) return;
  const auto number = [&](std::string_view option) {
    const std::string digits = values.text(values.member(entry, option)).value_or("");
    int value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
  };
  ComponentFolder folder{.path = nuxt_path(*path, app),
                         .prefix = values.text(values.member(entry, "prefix")).value_or(""),
                         .names_include_path = values.truth(values.member(entry, "pathPrefix")).value_or(true),
                         .patterns = texts_in(values.member(entry, "pattern"), values),
                         .ignored = texts_in(values.member(entry, "ignore"), values),
                         .rank = number("level") - number("priority")};
  if (folder.patterns.empty()) {
    for (const std::string& extension : texts_in(values.member(entry, "extensions"), values))
      folder.patterns.push_back((extension.starts_with('.') ? "**/*" : "**/*.") + extension);
  }
  app.component_folders.push_back(std::move(folder));
}

// Before 2.15, Nuxt came with a scanner that names a component after its file alone.
bool names_after_files_alone(AppLayout& app, ConfigurationFiles& files) {
  constexpr int first_minor_with_paths = 15;
  if (const std::optional<int> scanner = app.major_of("@nuxt/components")) return *scanner < 2;
  const std::optional<Version> nuxt = version_in_use("nuxt", app, files);
  return nuxt && nuxt->major == 2 && nuxt->minor < first_minor_with_paths;
}

void read_component_folders(Term option, ConfigurationValues& values, AppLayout& app, ConfigurationFiles& files) {
  const bool is_nuxt2 = app.vue_major != 3;
  if (!values.truth(option).value_or(!is_nuxt2)) return;
  const Term folders = js::is(option.node, js::Kind::array) ? option : values.member(option, "dirs");
  const auto add_usual = [&app](std::string_view name) {
    app.component_folders.push_back({.path = join_path(app.source_folder, name)});
  };
  for (const Term entry : values.items(folders)) add_component_folder(entry, values, app);
  if (folders.node == nullptr) add_usual("components");
  if (folders.node == nullptr && !is_nuxt2) add_usual("components/islands");
  if (folders.node == nullptr || is_nuxt2) add_usual("components/global");

  const bool ignores_paths = is_nuxt2 && names_after_files_alone(app, files);
  for (ComponentFolder& folder : app.component_folders) folder.names_include_path &= !ignores_paths;
  const auto depth = [](const ComponentFolder& folder) {
    return std::count(folder.path.begin(), folder.path.end(), '/');
  };
  std::stable_sort(app.component_folders.begin(), app.component_folders.end(),
                   [&](const auto& left, const auto& right) { return depth(left) > depth(right); });

  // Within one level, the folder that is scanned first wins.
  std::vector<ComponentFolder*> by_rank;
  for (ComponentFolder& folder : app.component_folders) by_rank.push_back(&folder);
  std::stable_sort(by_rank.begin(), by_rank.end(), [](auto* left, auto* right) { return left->rank < right->rank; });
  int rank = 0;
  for (ComponentFolder* folder : by_rank) folder->rank = rank++;
}

}  // namespace

void read_nuxt_settings(Term settings, ConfigurationValues& values, AppLayout& app, ConfigurationFiles& files) {
  const std::string app_folder = join_path(app.root, "app");
  const bool is_nuxt4 = app.major_of("nuxt").value_or(0) >= 4 ||
                        values.text(values.member(values.member(settings, "future"), "compatibilityVersion")) == "4";
  app.source_folder = is_nuxt4 && !files.disk().list(app_folder).empty() ? app_folder : app.root;
  if (const auto folder = values.text(values.member(settings, "srcDir")))
    app.source_folder = absolute_path(app.root, *folder);
  read_component_folders(values.member(settings, "components"), values, app, files);
}

}  // namespace vtc::project
