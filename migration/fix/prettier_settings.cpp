#include "migration/fix/prettier_settings.h"

#include <charconv>

#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::fix {
namespace {

// What follows a key, which reads alike in JSON, YAML, TOML and JavaScript.
std::string_view text_after_key(std::string_view configuration, std::string_view key) {
  const std::size_t at = configuration.find(key);
  if (at == std::string_view::npos) return {};
  return configuration.substr(
      std::min(configuration.find_first_not_of("\"' \t:=", at + key.size()), configuration.size()));
}

}  // namespace

std::optional<PrettierSettings> PrettierFinder::settings_in(const std::string& folder) const {
  std::optional<PrettierSettings> settings;
  for (const FolderEntry& entry : files_->list(folder)) {
    const bool is_its_own = entry.name.starts_with(".prettierrc") || entry.name.starts_with("prettier.config.");
    if (!is_its_own && entry.name != "package.json" && !entry.name.starts_with(".eslintrc")) continue;
    const FileContent content = files_->read(folder + "/" + entry.name);
    if (!is_its_own && !contains(content.text, "prettier")) continue;
    if (!settings) settings.emplace();
    const std::string_view width = text_after_key(content.text, "printWidth");
    std::from_chars(width.data(), width.data() + width.size(), settings->width);
    settings->takes_all_tags_as_inline |=
        text_after_key(content.text, "htmlWhitespaceSensitivity").starts_with("strict");
  }
  return settings;
}

std::optional<PrettierSettings> PrettierFinder::settings_for(std::string_view file) {
  const std::string path = files_->absolute(file);
  for (std::string folder(parent_folder(path)); folder.size() > 1; folder = std::string(parent_folder(folder))) {
    const auto [known, is_new] = by_folder_.try_emplace(folder);
    if (is_new) known->second = settings_in(folder);
    if (known->second || files_->is_file(folder + "/package.json") || parent_folder(folder) == folder)
      return known->second;
  }
  return std::nullopt;
}

}  // namespace vtc::fix
