#include "common/base/paths.h"

#include <algorithm>

#include "common/base/text.h"

namespace vtc {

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
  while (!path.empty()) {
    const std::string_view segment = path.substr(0, path.find('/'));
    path.remove_prefix(std::min(segment.size() + 1, path.size()));
    if (segment == "..") {
      absolute.resize(parent_folder(absolute).size());
    } else if (!segment.empty() && segment != ".") {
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

std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view file_stem(std::string_view path) {
  const std::string_view name = file_name(path);
  return name.substr(0, name.rfind('.'));
}

bool has_extension(std::string_view path, std::string_view extension) {
  const std::size_t dot = path.rfind('.');
  return dot != std::string_view::npos && equals_ignoring_case(path.substr(dot + 1), extension);
}

}  // namespace vtc
