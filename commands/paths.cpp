#include "commands/paths.h"

#include <fnmatch.h>

#include <algorithm>

#include "commands/names.h"

namespace vtc::commands {

std::string join_path(std::string_view folder, std::string_view name) {
  std::string path;
  path.reserve(folder.size() + 1 + name.size());
  path += folder;
  if (!folder.empty() && !folder.ends_with('/')) path += '/';
  return path += name;
}

std::string_view parent_folder(std::string_view path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string_view::npos ? "." : path.substr(0, std::max<std::size_t>(slash, 1));
}

std::string absolute_path(std::string_view folder, std::string_view path) {
  std::string absolute(path.starts_with('/') ? "/" : folder);
  for (const std::string_view segment : split(path, '/')) {
    if (segment == "..") {
      absolute.resize(parent_folder(absolute).size());
    } else if (segment != ".") {
      absolute.append(absolute.ends_with('/') ? "" : "/").append(segment);
    }
  }
  return absolute;
}

std::optional<std::string_view> path_within(std::string_view folder, std::string_view path) {
  if (folder.ends_with('/')) folder.remove_suffix(1);
  if (!path.starts_with(folder)) return std::nullopt;
  path.remove_prefix(folder.size());
  if (path.empty()) return path;
  return path.starts_with('/') ? std::optional(path.substr(1)) : std::nullopt;
}

std::string relative_path(std::string_view folder, std::string_view path) {
  std::string way_up;
  for (; !path_within(folder, path) && parent_folder(folder) != folder; folder = parent_folder(folder)) way_up += "../";
  return way_up.append(path_within(folder, path).value_or(path));
}

bool matches_glob(std::string_view glob, std::string_view path) {
  Names patterns = split(glob, '/');
  if (patterns.size() == 1 && !glob.starts_with('/')) patterns.insert(patterns.begin(), "**");
  std::erase(patterns, ".");
  const Names segments = split(path, '/');

  // Whether the patterns so far match the first `count` segments, for each count.
  std::vector<bool> matched(segments.size() + 1);
  matched[0] = true;
  for (const std::string_view pattern : patterns) {
    if (pattern == "**") {
      std::fill(std::find(matched.begin(), matched.end(), true), matched.end(), true);
      continue;
    }
    for (std::size_t count = segments.size(); count > 0; --count) {
      matched[count] =
          matched[count - 1] && fnmatch(std::string(pattern).c_str(), std::string(segments[count - 1]).c_str(), 0) == 0;
    }
    matched[0] = false;
  }
  return matched.back();
}

}  // namespace vtc::commands
