#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/project/layout/app_layout.h"
#include "common/base/file_source.h"

namespace vtc::plan::settings {

// Whose settings a file holds. The first four are bundlers.
enum class Tool : std::uint8_t { vue_cli, webpack, mix, vite, babel, eslint, jest, tsconfig, declarations, npm, page };

constexpr bool is_bundler(Tool tool) { return tool <= Tool::vite; }

struct SettingsPlace {
  Tool tool;
  std::string path;
  std::string_view field;  // Of package.json, where the settings are kept there.
};

// Whether it is the module that exports the options of vue-loader, as in projects from `vue init`.
bool holds_vue_loader_options(std::string_view path);

// With the modules of the project that a bundler's configuration imports. A Vue CLI project always has a place for
// that tool, even where its file does not exist yet.
std::vector<SettingsPlace> find_settings(const project::AppLayout& layout, const FileSource& files);

}  // namespace vtc::plan::settings
