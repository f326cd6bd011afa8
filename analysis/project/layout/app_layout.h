#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/project/layout/whitespace_mode.h"

namespace vtc::project {

enum class Toolchain : std::uint8_t { none, vue_cli, vite, webpack, nuxt, quasar, gridsome, laravel_mix };

struct Dependency {
  std::string range;         // As written.
  std::optional<int> major;  // From the range; where that leaves it open, from the catalog or what is installed.
  std::string folder;        // Where its sources are, if it is linked from the workspace or the disk; otherwise empty.
  bool is_only_peer = false;
};

// An import that matches `pattern` stands for the first of `targets` that exists. A `*` in the pattern matches any
// text, which replaces each `*` in the target.
struct Alias {
  std::string pattern;
  std::vector<std::string> targets;  // One that is not absolute is another import.
  std::string scope;                 // The folder of the importers that it serves; empty for all.
  bool is_known_to_bundler = true;   // Those of tsconfig.json and jsconfig.json may serve only the editor.
};

// A folder whose components Nuxt imports by itself.
struct ComponentFolder {
  std::string path;
  std::string prefix;
  bool names_include_path = true;
  std::vector<std::string> patterns;  // Globs for the files that count; none for all.
  std::vector<std::string> ignored;
  int rank = 0;  // Of two components with one name, that of the lower rank is imported.
};

// A manifest, workspace file or configuration whose settings are missing from the layout.
struct UnreadConfiguration {
  std::string file;
  std::uint32_t offset = 0;  // In bytes, into the text that FileSource::read gives.
  std::string cause;         // Such as "Unexpected token", without the file's name.
};

using FoldersByName = std::map<std::string, std::string, std::less<>>;

// One application or package: its files, and what its configuration says. Paths are absolute.
struct AppLayout {
  std::string root;
  std::string source_folder;  // What `@` stands for by custom.
  std::string package_name;
  bool is_only_a_caller = false;  // It holds none of the given paths, but depends on a package that does.

  std::map<std::string, Dependency, std::less<>> dependencies;
  // What the code is written for; 0 if nothing says. It stays 2 after the switch, while vtc.yaml has the record.
  int vue_major = 0;
  bool is_switched = false;  // package.json is on Vue 3, though `vue_major` is 2.
  // The ranges of the packages that the switch upgraded, replaced or removed.
  std::map<std::string, std::string, std::less<>> former_packages;
  std::vector<std::string> settled_tasks;  // The ids of those that a person has dismissed.
  // The components that had a listener which falls through by accident. Once `.native` is gone, the code cannot tell.
  std::optional<std::set<std::string, std::less<>>> stray_listeners;
  std::optional<UnreadConfiguration> unknown_version;  // Set if package.json may ask for Vue 2 or for Vue 3.
  Toolchain toolchain = Toolchain::none;
  bool is_nuxt = false;
  WhitespaceMode whitespace = WhitespaceMode::preserve;

  std::vector<Alias> aliases;           // In the order in which they are tried.
  std::vector<std::string> extensions;  // With their dots. The bundler tries these before the usual ones.
  std::shared_ptr<const FoldersByName> workspace_packages;  // Null outside a workspace.
  FoldersByName linked_folders;                             // From a link among the sources to where it leads.
  std::vector<ComponentFolder> component_folders;           // The deepest first.

  std::vector<std::string> sources;  // Components, scripts and stylesheets.
  std::vector<std::string> configurations;
  std::vector<UnreadConfiguration> unread;  // A file that applications share is listed by each of them.

  bool depends_on(std::string_view package) const { return dependencies.contains(package); }
  // None if it is no dependency, or its version is not known.
  std::optional<int> major_of(std::string_view package) const {
    const auto found = dependencies.find(package);
    return found != dependencies.end() ? found->second.major : std::nullopt;
  }
  // The range that the code is written for, before and after the switch. None if it never was a dependency.
  std::optional<std::string_view> original_range(std::string_view package) const {
    if (const auto former = former_packages.find(package); former != former_packages.end()) return former->second;
    if (const auto found = dependencies.find(package); found != dependencies.end()) return found->second.range;
    return std::nullopt;
  }
};

}  // namespace vtc::project
