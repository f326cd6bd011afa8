#pragma once

#include <optional>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <vector>

#include "app/commands/host.h"
#include "common/base/name_map.h"

namespace vtc::cli {

// What the listings so far say about a path. An import is looked for under a dozen names, and nearly all of them are in
// folders that have been listed. Any thread may ask.
class KnownFolders {
 public:
  enum class Answer : std::uint8_t { unknown, absent, file, folder };

  // Until this is called, nothing is kept.
  void start(std::string_view working_folder);
  void add(std::string_view folder, const std::vector<commands::DirectoryEntry>& entries);
  std::optional<std::vector<commands::DirectoryEntry>> entries_of(std::string_view folder) const;
  Answer find(std::string_view path) const;
  void forget();

 private:
  struct Entry {
    std::string_view name;
    commands::FileKind kind;
  };
  // By the name in small letters, since the file system may not tell letter case apart.
  using Listing = NameMap<Entry>;

  // Absolute. Empty if nothing is kept.
  std::string key_of(std::string_view folder) const;

  mutable std::shared_mutex mutex_;
  std::string working_folder_;
  Arena arena_;
  NameMap<Listing> listings_;
};

}  // namespace vtc::cli
