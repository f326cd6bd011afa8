#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

namespace vtc::project {

// An import that starts with `prefix` continues in `target`, for importers under `scope`.
struct Alias {
  std::string scope;
  std::string prefix;  // Empty for a base folder.
  std::string target;
};

// A folder whose components Nuxt imports by itself.
struct ComponentFolder {
  std::string path;
  std::string prefix;
  bool names_include_path = true;
};

// One application or package: its files, and what its configuration says. Paths are absolute.
struct AppLayout {
  std::string root;
  std::string package_name;
  std::set<std::string, std::less<>> dependencies;
  int vue_major = 0;
  bool is_nuxt = false;
  bool condenses_whitespace = false;
  std::vector<Alias> aliases;
  std::vector<ComponentFolder> component_folders;

  std::vector<std::string> sources;  // Components, scripts and stylesheets.
  std::vector<std::string> configurations;
};

}  // namespace vtc::project
