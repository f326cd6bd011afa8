#include "app/commands/walk/pattern_list.h"

#include <fnmatch.h>

#include <algorithm>

#include "common/base/paths.h"
#include "common/base/text.h"
#include "common/base/utf8.h"

namespace vtc::commands {
namespace {

// A backslash keeps the space after it.
std::string_view without_trailing_spaces(std::string_view line) {
  std::size_t end = 0;
  for (std::size_t index = 0; index < line.size(); ++index) {
    if (line[index] == ' ') continue;
    if (line[index] == '\\') ++index;
    end = index + 1;
  }
  return line.substr(0, end);
}

bool is_double_star(std::string_view glob) {
  return glob.size() > 1 && glob.find_first_not_of('*') == std::string_view::npos;
}

}  // namespace

PatternList PatternList::of_gitignore(std::string_view text) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  PatternList list;
  for (std::string_view line : split(text, '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (!line.starts_with('#') && !contains(line, "//")) list.add(without_trailing_spaces(line), false);
  }
  std::reverse(list.patterns_.begin(), list.patterns_.end());
  return list;
}

PatternList PatternList::of_exclude(const std::vector<std::string>& patterns) {
  PatternList list;
  for (const std::string& pattern : patterns) list.add(pattern, true);
  std::reverse(list.patterns_.begin(), list.patterns_.end());
  return list;
}

void PatternList::add(std::string_view text, bool allows_dot_segments) {
  Pattern pattern{.is_negated = text.starts_with('!'), .needs_folder = text.ends_with('/')};
  if (pattern.is_negated) text.remove_prefix(1);
  Names globs = split(text, '/');
  if (globs.size() == 1 && !text.starts_with('/')) globs.insert(globs.begin(), "**");
  if (allows_dot_segments) std::erase(globs, ".");
  if (globs.empty()) return;
  // `a/**` is what lies in `a`, and not `a` itself.
  if (is_double_star(globs.back())) globs.emplace_back("*");
  for (const std::string_view glob : globs) {
    constexpr std::string_view special = "*?[]\\";
    pattern.folders.push_back({std::string(glob), std::string(glob.substr(0, glob.find_first_of(special))),
                               std::string(glob.substr(glob.find_last_of(special) + 1)), is_double_star(glob)});
  }
  pattern.name = std::move(pattern.folders.back());
  pattern.folders.pop_back();
  patterns_.push_back(std::move(pattern));
}

std::optional<bool> PatternList::leaves_out(std::string_view path, bool is_folder) const {
  const std::string_view name = file_name(path);
  for (const Pattern& pattern : patterns_) {
    if ((pattern.needs_folder && !is_folder) || !pattern.name.matches(name)) continue;
    if (pattern.matches_folders(split(path.substr(0, path.size() - name.size()), '/'))) return !pattern.is_negated;
  }
  return std::nullopt;
}

bool PatternList::Segment::matches(std::string_view name) const {
  if (start.size() == glob.size()) return name == glob;
  return name.starts_with(start) && name.ends_with(end) && fnmatch(glob.c_str(), std::string(name).c_str(), 0) == 0;
}

bool PatternList::Pattern::matches_folders(const Names& names) const {
  // Whether the segments so far match the first `count` names, for each count.
  std::vector<bool> matched(names.size() + 1);
  matched[0] = true;
  for (const Segment& segment : folders) {
    if (segment.is_any_depth) {
      std::fill(std::find(matched.begin(), matched.end(), true), matched.end(), true);
      continue;
    }
    for (std::size_t count = names.size(); count > 0; --count) {
      matched[count] = matched[count - 1] && segment.matches(names[count - 1]);
    }
    matched[0] = false;
  }
  return matched.back();
}

}  // namespace vtc::commands
