#pragma once

#include "analysis/project/layout/version_range.h"
#include "analysis/project/layout/workspace.h"

namespace vtc::project {

// A package that is Vue, or that brings it along, as Nuxt does.
bool brings_vue(std::string_view package);

// The entries of every section of a package.json that lists dependencies, peers last.
struct DependencyEntry {
  std::string_view name;
  std::string_view range;
  std::uint32_t offset = 0;
  bool is_peer = false;
};
std::vector<DependencyEntry> dependency_entries(const js::Node* manifest);

// The workspace's package that an entry is linked to; empty if it comes from a registry.
std::string_view workspace_folder_of(const DependencyEntry& entry, const PackageWorkspace& workspace,
                                     ConfigurationFiles& files);

// Fills in the package's name, its dependencies and its version of Vue. `workspace` may be null.
void read_dependencies(AppLayout& app, const PackageWorkspace* workspace, ConfigurationFiles& files);

// The version in use of a dependency, as far as a pinned range, node_modules or a lock file tell.
std::optional<Version> version_in_use(std::string_view package, AppLayout& app, ConfigurationFiles& files);

}  // namespace vtc::project
