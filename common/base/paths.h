#pragma once

#include <optional>
#include <string>
#include <string_view>

// Paths use `/`. Nothing here looks at the file system.
namespace vtc {

std::string join_path(std::string_view folder, std::string_view name);
// `.` for a bare name. The root is its own parent.
std::string_view parent_folder(std::string_view path);
// Without `.` and `..` segments. `folder` is absolute, and is where a relative path starts.
std::string absolute_path(std::string_view folder, std::string_view path);
// The rest of `path` if it is `folder` or lies in it. Both are absolute.
std::optional<std::string_view> path_within(std::string_view folder, std::string_view path);
// The way from `folder` to `path`, with `..` where needed. Both are absolute.
std::string relative_path(std::string_view folder, std::string_view path);

std::string_view file_name(std::string_view path);
// The file name without its extension.
std::string_view file_stem(std::string_view path);
// `extension` has no dot. Letter case does not matter.
bool has_extension(std::string_view path, std::string_view extension);

}  // namespace vtc
