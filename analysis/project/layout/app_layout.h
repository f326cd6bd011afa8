#pragma once

#include <cstdint>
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

// A manifest, workspace file or configuration whose settings are missing from the layout.
struct UnreadConfiguration {
  std::string file;
  std::uint32_t offset = 0;  // In bytes, into the text that FileSource::read gives.
  std::string cause;         // Such as "Unexpected token", without the file's name.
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
  std::vector<UnreadConfiguration> unread;  // A file that applications share is listed by each of them.
};

}  // namespace vtc::project
