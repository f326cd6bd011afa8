#include "analysis/project/layout/nuxt_names.h"

#include <algorithm>

#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::project {
namespace {

using NameWords = List<std::string_view>;

// Words end at punctuation and before a capital that starts a new one, as in `UI|Base|Button`.
void append_name_words(std::string_view text, NameWords& words, Arena& arena) {
  std::size_t begin = 0;
  for (std::size_t index = 0; index <= text.size(); ++index) {
    const bool is_separator = index == text.size() || contains("/-_. ", text[index]);
    const bool starts_word = !is_separator && index > begin && is_upper(text[index]) &&
                             (!is_upper(text[index - 1]) || (index + 1 < text.size() && is_lower(text[index + 1])));
    if (!is_separator && !starts_word) continue;
    if (index > begin) words.push_back(arena, text.substr(begin, index - begin));
    begin = is_separator ? index + 1 : index;
  }
}

// Words that end the folders' names and start the file's are said once.
std::string_view join_name_words(const NameWords& folders, const NameWords& file, Arena& arena) {
  std::size_t shared = std::min(folders.size(), file.size());
  while (!std::equal(folders.end() - shared, folders.end(), file.begin(), equals_ignoring_case)) --shared;
  Buffer name(arena);
  for (std::size_t index = 0; index + shared < folders.size(); ++index) name << capitalize(arena, folders[index]);
  for (const std::string_view word : file) name << capitalize(arena, word);
  return name.view();
}

std::string_view nuxt_name(std::string_view relative, const ComponentFolder& folder, Arena& arena) {
  const std::string_view folders = contains(relative, '/') ? parent_folder(relative) : "";
  std::string_view stem = file_stem(relative);
  if (has_extension(stem, "client") || has_extension(stem, "server") || has_extension(stem, "global"))
    stem = file_stem(stem);
  if (equals_ignoring_case(stem, "index")) stem = file_name(folders);

  NameWords prefix;
  NameWords own;
  append_name_words(folder.prefix, prefix, arena);
  if (folder.names_include_path) append_name_words(folders, prefix, arena);
  append_name_words(stem, own, arena);
  return join_name_words(prefix, own, arena);
}

}  // namespace

List<std::string_view> nuxt_names(std::string_view file, const AppLayout& app, Arena& arena) {
  List<std::string_view> names;
  for (const ComponentFolder& folder : app.component_folders) {
    if (const auto relative = path_within(folder.path, file))
      names.push_back(arena, nuxt_name(*relative, folder, arena));
  }
  constexpr std::string_view usual_folder = "/components/";
  const std::size_t start = file.find(usual_folder, app.root.size() > 1 ? app.root.size() : 0);
  if (start == std::string_view::npos) return names;
  const std::string_view relative = file.substr(start + usual_folder.size());
  names.push_back(arena, nuxt_name(relative, {}, arena));
  if (const auto global = path_within("global", relative)) names.push_back(arena, nuxt_name(*global, {}, arena));
  return names;
}

}  // namespace vtc::project
