#pragma once

#include <string_view>

namespace vtc::commands {

// As in .gitignore: `**` stands for any number of folders, and a glob without a slash matches a name at any depth.
bool matches_glob(std::string_view glob, std::string_view path);

}  // namespace vtc::commands
