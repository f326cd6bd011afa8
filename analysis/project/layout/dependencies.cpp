#include "analysis/project/layout/dependencies.h"

#include <algorithm>

#include "analysis/project/layout/installed_version.h"
#include "analysis/project/layout/json_tree.h"
#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::project {
namespace {

constexpr int never_on_vue3 = Majors::unbounded;

struct VueBringer {
  std::string_view package;
  int first_major_on_vue3;
};

// In the order in which they are believed.
constexpr VueBringer vue_bringers[] = {
    {"vue", 3},
    {"nuxt", 3},
    {"nuxt-edge", 3},
    {"nuxt3", 0},
    {"nuxt-nightly", 0},
    {"quasar", 2},
    {"@quasar/app", 3},
    {"quasar-cli", never_on_vue3},
    {"gridsome", never_on_vue3},
};

// 0 if the versions lie on both sides.
int vue_major_of(const VueBringer& bringer, Majors majors) {
  if (bringer.first_major_on_vue3 == never_on_vue3 || majors.highest < bringer.first_major_on_vue3) return 2;
  return majors.lowest >= bringer.first_major_on_vue3 ? 3 : 0;
}

// A lock file is large, so it is not opened for a package whose version no rule asks about.
bool is_worth_a_lock_file(std::string_view package) {
  return brings_vue(package) || contains(package, "vue") || package.starts_with("element-");
}

std::optional<Version> version_of_package_in(std::string_view folder, ConfigurationFiles& files) {
  const js::Node* const manifest = files.peek(join_path(folder, "package.json"), ConfigurationSyntax::json).root;
  return exact_version(json_text(manifest, {"version"}));
}

class DependencyReader {
 public:
  DependencyReader(AppLayout& app, const PackageWorkspace* workspace, ConfigurationFiles& files)
      : app_(app), workspace_(workspace), files_(files), real_root_(files.disk().real_path(app.root)) {}

  void read() {
    const std::string path = join_path(app_.root, "package.json");
    const ConfigurationFile& manifest = files_.read(path, ConfigurationSyntax::json, app_);
    app_.package_name = json_text(manifest.root, {"name"});
    for (const DependencyEntry& entry : dependency_entries(manifest.root)) {
      if (!app_.depends_on(entry.name)) add(entry);
    }
    if (manifest.fault && manifest.root == nullptr)
      app_.unknown_version = {path, manifest.fault->offset, "the version of Vue is unknown, as this file was not read"};
    for (const VueBringer& bringer : vue_bringers) {
      if (app_.vue_major == 0) consult(bringer, path);
    }
  }

 private:
  struct Resolved {
    DependencyEntry entry;
    Majors majors;
  };

  void add(const DependencyEntry& entry) {
    Dependency& dependency = app_.dependencies[std::string(entry.name)];
    dependency = {.range = std::string(entry.range), .folder = linked_folder(entry), .is_only_peer = entry.is_peer};
    Majors majors = majors_of(declared_range(entry));
    if (majors.lowest != majors.highest) {
      const std::optional<Version> version = actual_version(entry, dependency);
      if (version && majors.allow(version->major)) majors = {version->major, version->major};
    }
    // Of a range with only an upper end, such as `<3`, a package manager takes the last.
    if (majors.lowest == majors.highest || (majors.lowest == 0 && majors.highest != Majors::unbounded))
      dependency.major = majors.highest;
    if (brings_vue(entry.name)) bringers_[entry.name] = {entry, majors};
  }

  void consult(const VueBringer& bringer, const std::string& manifest) {
    const auto found = bringers_.find(bringer.package);
    if (found == bringers_.end()) return;
    const auto& [entry, majors] = found->second;
    app_.vue_major = vue_major_of(bringer, majors);
    if (app_.vue_major != 0) {
      app_.unknown_version.reset();
    } else if (!app_.unknown_version) {
      constexpr std::size_t longest_range = 80;
      std::string cause = "the version of Vue is unknown: \"";
      cause.append(entry.name).append("\": \"").append(clip_utf8(entry.range, longest_range));
      cause += "\" may mean Vue 2 or Vue 3, and no catalog, lock file or installed package says which";
      app_.unknown_version = {manifest, entry.offset, cause};
    }
  }

  std::string_view declared_range(const DependencyEntry& entry) {
    constexpr std::string_view protocol = "catalog:";
    if (workspace_ == nullptr || !entry.range.starts_with(protocol)) return entry.range;
    return catalog_range(*workspace_, trim(entry.range.substr(protocol.size())), entry.name, files_, app_);
  }

  std::optional<Version> actual_version(const DependencyEntry& entry, const Dependency& dependency) {
    if (!dependency.folder.empty()) return version_of_package_in(dependency.folder, files_);
    if (const auto installed = installed_version(entry.name, files_, app_)) return installed;
    return is_worth_a_lock_file(entry.name) ? locked_version(entry.name, entry.range, files_, app_) : std::nullopt;
  }

  std::string linked_folder(const DependencyEntry& entry) {
    for (const std::string_view protocol : {"file:", "link:", "portal:", "workspace:", ""}) {
      if (!entry.range.starts_with(protocol)) continue;
      const std::string_view path = entry.range.substr(protocol.size());
      if (!path.starts_with('.') && (protocol.empty() || protocol == "workspace:")) continue;
      std::string folder = absolute_path(app_.root, path);
      if (files_.disk().is_file(join_path(folder, "package.json"))) return folder;
    }
    const std::string_view member = workspace_ != nullptr ? workspace_folder_of(entry, *workspace_, files_) : "";
    return member.empty() ? folder_behind_link(entry.name) : std::string(member);
  }

  // As `npm link` leaves it. pnpm's own links stay inside node_modules.
  std::string folder_behind_link(std::string_view package) {
    if (!real_modules_) real_modules_ = files_.disk().real_path(join_path(app_.root, "node_modules"));
    const std::string link = join_path(*real_modules_, package);
    const std::string real = files_.disk().real_path(link);
    if (path_within(*real_modules_, real) || contains(real, "/node_modules/")) return {};
    // The application may itself have been reached through a link.
    return absolute_path(app_.root, relative_path(real_root_, real));
  }

  AppLayout& app_;
  const PackageWorkspace* workspace_;
  ConfigurationFiles& files_;
  std::string real_root_;
  std::optional<std::string> real_modules_;
  std::map<std::string_view, Resolved> bringers_;
};

}  // namespace

bool brings_vue(std::string_view package) {
  return std::any_of(std::begin(vue_bringers), std::end(vue_bringers),
                     [package](const VueBringer& bringer) { return bringer.package == package; });
}

std::vector<DependencyEntry> dependency_entries(const js::Node* manifest) {
  std::vector<DependencyEntry> entries;
  for (const std::string_view section :
       {"dependencies", "devDependencies", "optionalDependencies", "peerDependencies"}) {
    for (const auto& [name, value] : json_members(json_at(manifest, {section})))
      entries.push_back({name, json_text(value), value->span.begin, section == "peerDependencies"});
  }
  return entries;
}

std::string_view workspace_folder_of(const DependencyEntry& entry, const PackageWorkspace& workspace,
                                     ConfigurationFiles& files) {
  constexpr std::string_view protocol = "workspace:";
  const bool is_explicit = entry.range.starts_with(protocol);
  std::string_view name = entry.name;
  // As in `"ui": "workspace:@shop/ui@*"`.
  if (const std::size_t at = entry.range.rfind('@'); is_explicit && at != std::string_view::npos)
    name = entry.range.substr(protocol.size(), at - protocol.size());
  const auto found = workspace.packages->find(name);
  if (found == workspace.packages->end() || entry.range.starts_with("npm:")) return {};
  const std::optional<Version> version = version_of_package_in(found->second, files);
  if (!is_explicit && version && !majors_of(entry.range).allow(version->major)) return {};
  return found->second;
}

void read_dependencies(AppLayout& app, const PackageWorkspace* workspace, ConfigurationFiles& files) {
  DependencyReader(app, workspace, files).read();
}

std::optional<Version> version_in_use(std::string_view package, AppLayout& app, ConfigurationFiles& files) {
  const auto found = app.dependencies.find(package);
  if (found == app.dependencies.end()) return std::nullopt;
  const std::string_view range = found->second.range;
  if (const auto pinned = exact_version(range.substr(range.starts_with('~') ? 1 : 0))) return pinned;
  if (const auto installed = installed_version(package, files, app)) return installed;
  return locked_version(package, range, files, app);
}

}  // namespace vtc::project
