#include "migration/plan/settings/files/find_settings.h"

#include <algorithm>
#include <optional>
#include <set>

#include "analysis/project/layout/configuration_values.h"
#include "analysis/project/layout/json_tree.h"
#include "analysis/project/script/module.h"
#include "common/base/paths.h"
#include "common/base/text.h"
#include "common/js/walk.h"

namespace vtc::plan::settings {
namespace {

struct NamedTool {
  std::string_view name;
  Tool tool;
};

// By how a file's name starts.
constexpr NamedTool tools_by_file[] = {
    {"vue.config.", Tool::vue_cli},   {"webpack.mix.", Tool::mix},  {"webpack.", Tool::webpack},
    {"vue-loader.", Tool::webpack},   {"vite.config.", Tool::vite}, {"vitest.config.", Tool::vite},
    {"babel.config.", Tool::babel},   {".babelrc", Tool::babel},    {".eslintrc", Tool::eslint},
    {"eslint.config.", Tool::eslint}, {"jest.conf", Tool::jest},    {"tsconfig.", Tool::tsconfig},
    {"jsconfig.", Tool::tsconfig},
};

constexpr NamedTool tools_by_field[] = {
    {"vue", Tool::vue_cli}, {"babel", Tool::babel}, {"eslintConfig", Tool::eslint},
    {"jest", Tool::jest},   {"scripts", Tool::npm},
};

std::optional<Tool> tool_of(std::string_view path) {
  const std::string_view name = file_name(path);
  if (name.ends_with(".d.ts")) return Tool::declarations;
  if (has_extension(name, "html") || has_extension(name, "ejs")) return Tool::page;
  const auto is_its_extension = [name](std::string_view extension) { return has_extension(name, extension); };
  constexpr std::string_view extensions[] = {"js",   "cjs", "mjs",  "ts",      "cts",     "mts",
                                             "json", "yml", "yaml", "babelrc", "eslintrc"};
  if (std::none_of(std::begin(extensions), std::end(extensions), is_its_extension)) return std::nullopt;
  for (const auto& [start, tool] : tools_by_file) {
    if (name.starts_with(start)) return tool;
  }
  return std::nullopt;
}

class SettingsFinder {
 public:
  SettingsFinder(const project::AppLayout& layout, const FileSource& files)
      : layout_(layout), files_(files), parsed_(files), values_(scratch_layout_, parsed_) {}

  std::vector<SettingsPlace> find() {
    for (const std::string_view folder : {"", "public", "src", "src/types", "src/typings", "types", "typings", "test",
                                          "test/unit", "tests", "tests/unit", "resources/js"}) {
      const std::string path = absolute_path(layout_.root, folder);
      for (const FolderEntry& entry : files_.list(path)) {
        if (!entry.is_folder) add(join_path(path, entry.name));
      }
    }
    for (const std::string& path : layout_.configurations) add(path);
    add_manifest();
    // The list grows on the way.
    for (std::size_t index = 0; index < places_.size();) add_imports(SettingsPlace(places_[index++]));
    return std::move(places_);
  }

 private:
  void add(const std::string& path) {
    if (const std::optional<Tool> tool = tool_of(path); tool && known_.insert(path).second)
      places_.push_back({*tool, path});
  }

  void add_manifest() {
    const js::Node* const manifest = parsed_.manifest(layout_.root, scratch_layout_);
    for (const auto& [field, tool] : tools_by_field) {
      if (js::is(project::json_at(manifest, {field}), js::Kind::object))
        places_.push_back({tool, join_path(layout_.root, "package.json"), field});
    }
    const auto is_of_cli = [](const SettingsPlace& place) { return place.tool == Tool::vue_cli; };
    if (layout_.toolchain != project::Toolchain::vue_cli || std::any_of(places_.begin(), places_.end(), is_of_cli))
      return;
    const bool is_module = project::json_text(manifest, {"type"}) == "module";
    places_.push_back({Tool::vue_cli, join_path(layout_.root, is_module ? "vue.config.cjs" : "vue.config.js")});
  }

  void add_imports(const SettingsPlace& place) {
    const project::ConfigurationScript* const script =
        is_bundler(place.tool) && place.field.empty() ? values_.load(place.path) : nullptr;
    if (script == nullptr) return;
    Arena scratch;
    for (js::Walk walk(script->root(), scratch); const js::Node* node = walk.next();) {
      const auto* const declaration = js::as<js::ModuleDeclaration>(node);
      const auto request =
          declaration != nullptr ? js::string_of(declaration->source) : project::requested_module(node);
      const std::string path = request ? values_.file_of(*request, *script) : std::string();
      const bool is_part = !path.empty() && !has_extension(path, "json") && path_within(layout_.root, path) &&
                           !path_within(layout_.source_folder, path) && !contains(*request, "mock");
      if (is_part && known_.insert(path).second)
        places_.push_back({place.tool == Tool::vite ? Tool::vite : Tool::webpack, path});
    }
  }

  const project::AppLayout& layout_;
  const FileSource& files_;
  project::AppLayout scratch_layout_{.root = layout_.root};
  project::ConfigurationFiles parsed_;
  project::ConfigurationValues values_;
  std::set<std::string> known_;
  std::vector<SettingsPlace> places_;
};

}  // namespace

bool holds_vue_loader_options(std::string_view path) { return file_name(path).starts_with("vue-loader."); }

std::vector<SettingsPlace> find_settings(const project::AppLayout& layout, const FileSource& files) {
  return SettingsFinder(layout, files).find();
}

}  // namespace vtc::plan::settings
