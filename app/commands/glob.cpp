#include "app/commands/glob.h"

#include <fnmatch.h>

#include <algorithm>

#include "app/commands/names.h"

namespace vtc::commands {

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
