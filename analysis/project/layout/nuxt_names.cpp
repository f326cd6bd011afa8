#include "analysis/project/layout/nuxt_names.h"

#include <fnmatch.h>

#include <algorithm>

#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::project {
namespace {

using NameWords = List<std::string_view>;

// Nuxt 2 sees `UIButton` as one word and `h1` as two; Nuxt 3 the other way round.
bool starts_name_word(std::string_view text, std::size_t index, bool is_nuxt2) {
  const auto is_small = [](char byte) { return is_lower(byte) || !is_ascii(byte); };
  if (is_nuxt2) return is_small(text[index - 1]) && !is_small(text[index]);
  const bool ends_acronym = is_upper(text[index - 1]) && index + 1 < text.size() && is_small(text[index + 1]);
  return is_upper(text[index]) && (is_small(text[index - 1]) || ends_acronym);
}

void append_name_words(std::string_view text, bool is_nuxt2, NameWords& words, Arena& arena) {
  std::size_t begin = 0;
  for (std::size_t index = 0; index <= text.size(); ++index) {
    const bool is_separator = index == text.size() || contains("/-_.", text[index]);
    if (!is_separator && (index == begin || !starts_name_word(text, index, is_nuxt2))) continue;
    if (index > begin) words.push_back(arena, text.substr(begin, index - begin));
    begin = is_separator ? index + 1 : index;
  }
}

// How many of the folders' words go before the file's. Nuxt 2 stops at the first that the file's name starts with;
// Nuxt 3 leaves out only an ending that it repeats in full.
std::size_t folder_words_kept(const NameWords& folders, const NameWords& file, bool is_nuxt2) {
  for (std::size_t kept = 0; kept < folders.size(); ++kept) {
    const std::size_t compared = is_nuxt2 ? 1 : folders.size() - kept;
    if (compared <= file.size() &&
        std::equal(file.begin(), file.begin() + compared, folders.begin() + kept, equals_ignoring_case))
      return kept;
  }
  return folders.size();
}

std::string_view without_mode_suffixes(std::string_view stem, bool is_nuxt2) {
  if (is_nuxt2) return has_extension(stem, "async") ? file_stem(stem) : stem;
  while (has_extension(stem, "global") || has_extension(stem, "island")) stem = file_stem(stem);
  return has_extension(stem, "client") || has_extension(stem, "server") ? file_stem(stem) : stem;
}

std::string_view nuxt_name(std::string_view file, const ComponentFolder& folder, bool is_nuxt2, Arena& arena) {
  std::string_view stem = without_mode_suffixes(file_stem(file), is_nuxt2);
  if (equals_ignoring_case(stem, "index")) stem = folder.names_include_path ? "" : file_name(parent_folder(file));

  NameWords before;
  NameWords own;
  append_name_words(folder.prefix, is_nuxt2, before, arena);
  if (folder.names_include_path)
    append_name_words(path_within(folder.path, parent_folder(file)).value_or(""), is_nuxt2, before, arena);
  append_name_words(stem, is_nuxt2, own, arena);
  before.truncate(folder_words_kept(before, own, is_nuxt2));

  Buffer name(arena);
  for (const NameWords& words : {before, own}) {
    Buffer joined(arena);
    for (const std::string_view word : words) joined << capitalize(arena, word);
    const std::string_view part = joined.view();
    name << part.substr(is_nuxt2 ? std::min(part.find_first_not_of("0123456789"), part.size()) : 0);
  }
  return name.view();
}

// `fnmatch` knows neither `{a,b}` nor `**/`, so the first of each is spelled out.
bool matches_scan_glob(const std::string& glob, const std::string& path) {
  const std::size_t open = glob.find('{');
  const std::size_t close = glob.find('}', open);
  for (std::size_t begin = open + 1; close != std::string::npos && begin <= close;) {
    const std::size_t end = glob.find_first_of(",}", begin);
    const std::string choice = glob.substr(0, open) + glob.substr(begin, end - begin) + glob.substr(close + 1);
    if (!contains(choice, '{') && matches_scan_glob(choice, path)) return true;
    begin = end + 1;
  }
  const std::size_t any_depth = glob.find("**/");
  if (any_depth != std::string::npos && ::fnmatch(std::string(glob).erase(any_depth, 3).c_str(), path.c_str(), 0) == 0)
    return true;
  return ::fnmatch(glob.c_str(), path.c_str(), contains(glob, "**") ? 0 : FNM_PATHNAME) == 0;
}

bool is_scanned_in(const ComponentFolder& folder, std::string_view relative) {
  const auto matches = [relative](const std::string& glob) { return matches_scan_glob(glob, std::string(relative)); };
  const std::string_view stem = file_stem(relative);
  const bool is_mixin = !has_extension(relative, "vue") &&
                        (stem.ends_with("Mixin") || stem.ends_with(".mixin") || stem.ends_with("-mixin"));
  return !is_mixin && std::none_of(folder.ignored.begin(), folder.ignored.end(), matches) &&
         (folder.patterns.empty() || std::any_of(folder.patterns.begin(), folder.patterns.end(), matches));
}

}  // namespace

std::optional<NuxtImport> nuxt_import(std::string_view file, const AppLayout& app, Arena& arena) {
  for (const ComponentFolder& folder : app.component_folders) {
    const std::optional<std::string_view> relative = path_within(folder.path, file);
    if (!relative) continue;
    // The deepest folder has the file to itself, even where it leaves it out.
    if (!is_scanned_in(folder, *relative)) break;
    return NuxtImport{nuxt_name(file, folder, app.vue_major != 3, arena), folder.rank};
  }
  return std::nullopt;
}

std::string_view name_suggested_by_path(std::string_view file, const AppLayout& app, Arena& arena) {
  constexpr std::string_view usual_folder = "/components/";
  const std::size_t start = file.find(usual_folder, app.root.size() > 1 ? app.root.size() : 0);
  if (start == std::string_view::npos) return {};
  return nuxt_name(file, {.path = std::string(file.substr(0, start + usual_folder.size()))}, false, arena);
}

}  // namespace vtc::project
