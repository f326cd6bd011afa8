#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vtc::commands {

// The paths in git's index. No pattern ignores these.
class TrackedFiles {
 public:
  // Nothing unless `bytes` are a whole index of version 2, 3 or 4 (gitformat-index). `hash_size` is in bytes.
  static std::optional<TrackedFiles> of_index(std::string_view bytes, std::size_t hash_size);

  // Whether `path` is tracked, or is a folder with something tracked in it. It starts at the repository's root.
  bool includes(std::string_view path) const;

 private:
  std::vector<std::string> paths_;  // Sorted.
};

}  // namespace vtc::commands
