#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/commands/names.h"

namespace vtc::commands {

// Patterns in the language of .gitignore, which name the paths to leave out.
class PatternList {
 public:
  static PatternList of_gitignore(std::string_view text);
  // A list has no comments or line ends to set apart, and its paths may start with `./`.
  static PatternList of_exclude(const std::vector<std::string>& patterns);

  // What the last matching pattern says; nothing if none matches. `path` starts at the folder of the patterns. The
  // folders on its way are not tested: a walk has stopped at any that is left out.
  std::optional<bool> leaves_out(std::string_view path, bool is_folder) const;

 private:
  struct Segment {
    std::string glob;
    // What stands before the first special character and after the last. It rules out most names without `fnmatch`.
    std::string start;
    std::string end;
    bool is_any_depth = false;  // `**`

    bool matches(std::string_view name) const;
  };

  struct Pattern {
    std::vector<Segment> folders;
    Segment name;
    bool is_negated = false;
    bool needs_folder = false;

    bool matches_folders(const Names& names) const;
  };

  void add(std::string_view text, bool allows_dot_segments);

  std::vector<Pattern> patterns_;  // The last one first, since it decides.
};

}  // namespace vtc::commands
