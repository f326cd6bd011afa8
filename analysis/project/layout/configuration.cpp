#include "analysis/project/layout/configuration.h"

#include <charconv>

#include "analysis/project/layout/build_file.h"
#include "analysis/project/layout/file_kinds.h"
#include "common/base/paths.h"
#include "common/base/text.h"
#include "common/js/parse.h"
#include "common/js/query.h"

namespace vtc::project {
namespace {

// JSON is an expression, and so is the kind with comments and trailing commas that TypeScript allows.
const js::Node* read_json(std::string_view path, const FileSource& files, Arena& arena) {
  return files.is_file(path) ? js::parse(files.read(path).text, js::Goal::expression, {}, arena).root : nullptr;
}

std::string_view string_field(const js::Node* object, std::string_view name) {
  return js::string_of(js::property_value(object, name)).value_or("");
}

// The first number in a range such as `^2.6.14` or `npm:vue@3`; 0 if there is none.
int major_version(std::string_view range) {
  int major = 0;
  range.remove_prefix(std::min(range.find_first_of("0123456789"), range.size()));
  std::from_chars(range.data(), range.data() + range.size(), major);
  return major;
}

// Nuxt's major versions up to 3 go with Vue's.
void read_dependency(AppLayout& app, std::string_view name, std::string_view range) {
  app.dependencies.emplace(name);
  const int major = major_version(range);
  if (name == "vue" && major != 0 && app.vue_major != 2) app.vue_major = major;
  if (name == "nuxt" || name == "nuxt-edge") {
    app.is_nuxt = true;
    if (app.vue_major == 0 && major != 0) app.vue_major = major < 3 ? 2 : 3;
  }
  app.condenses_whitespace |= name == "@vue/cli-service" || name == "@vitejs/plugin-vue2" || name == "vite-plugin-vue2";
}

void read_manifest(AppLayout& app, const FileSource& files) {
  Arena arena;
  const js::Node* const manifest = read_json(join_path(app.root, "package.json"), files, arena);
  app.package_name = string_field(manifest, "name");
  for (const std::string_view section : {"dependencies", "devDependencies", "peerDependencies"}) {
    for (const js::Node* item : js::items_of(js::property_value(manifest, section))) {
      const auto* const entry = js::as<js::Property>(item);
      if (entry != nullptr) read_dependency(app, js::key_of(*entry), js::string_of(entry->value).value_or(""));
    }
  }
}

std::string_view without_wildcard(std::string_view pattern) {
  if (pattern.ends_with('*')) pattern.remove_suffix(1);
  if (pattern.ends_with('/')) pattern.remove_suffix(1);
  return pattern;
}

void read_path_configuration(AppLayout& app, std::string path, const FileSource& files) {
  constexpr int longest_chain = 8;
  const std::string scope(parent_folder(path));
  Arena arena;
  for (int link = 0; link < longest_chain; ++link) {
    const js::Node* const root = read_json(path, files, arena);
    const js::Node* const options = js::property_value(root, "compilerOptions");
    const std::string base = absolute_path(parent_folder(path), string_field(options, "baseUrl"));
    for (const js::Node* item : js::items_of(js::property_value(options, "paths"))) {
      const auto* const entry = js::as<js::Property>(item);
      if (entry == nullptr) continue;
      for (const js::Node* target : js::items_of(entry->value)) {
        app.aliases.push_back({scope, std::string(without_wildcard(js::key_of(*entry))),
                               absolute_path(base, without_wildcard(js::string_of(target).value_or("")))});
      }
    }
    if (!string_field(options, "baseUrl").empty()) app.aliases.push_back({scope, "", base});

    const std::string_view parent = string_field(root, "extends");
    if (!parent.starts_with('.')) return;
    path = absolute_path(parent_folder(path), parent).append(parent.ends_with(".json") ? "" : ".json");
  }
}

}  // namespace

bool starts_vue_app(std::string_view folder, const FileSource& files) {
  for (const std::string_view name : {"nuxt.config.js", "nuxt.config.ts", "vue.config.js"}) {
    if (files.is_file(join_path(folder, name))) return true;
  }
  AppLayout app{.root = std::string(folder)};
  read_manifest(app, files);
  return app.is_nuxt || app.dependencies.contains("vue");
}

void read_configuration(AppLayout& app, const FileSource& files) {
  read_manifest(app, files);
  for (const std::string& path : app.configurations) {
    if (kind_of_file(path) == FileKind::path_configuration) {
      read_path_configuration(app, path, files);
    } else {
      read_build_file(app, path, files.read(path).text);
    }
  }
}

}  // namespace vtc::project
