#include "app/cli/native/known_folders.h"

#include <algorithm>
#include <array>
#include <climits>
#include <mutex>

#include "common/base/paths.h"
#include "common/base/text.h"

namespace vtc::cli {
namespace {

using Answer = KnownFolders::Answer;

// Beyond ASCII, a file system has further spellings for one name.
bool has_plain_spelling(std::string_view name) { return !Scanner<byte_class::NonAscii>::occurs_in(name); }

Answer answer_for(commands::FileKind kind) {
  if (kind == commands::FileKind::file) return Answer::file;
  return kind == commands::FileKind::folder ? Answer::folder : Answer::unknown;
}

}  // namespace

void KnownFolders::start(std::string_view working_folder) { working_folder_ = working_folder; }

std::string KnownFolders::key_of(std::string_view folder) const {
  // After a link, `..` is no step back in the spelling.
  return working_folder_.empty() || contains(folder, "..") ? "" : absolute_path(working_folder_, folder);
}

void KnownFolders::add(std::string_view folder, const std::vector<commands::DirectoryEntry>& entries) {
  const std::string key = key_of(folder);
  if (key.empty()) return;
  const std::unique_lock lock(mutex_);
  if (listings_.contains(key)) return;
  Listing listing;
  listing.reserve(arena_, entries.size());
  for (const commands::DirectoryEntry& entry : entries) {
    if (!has_plain_spelling(entry.name)) return;
    const std::string_view name = arena_.copy(entry.name);
    listing.at(arena_, lower_case(arena_, name)) = {name, entry.kind};
  }
  if (listing.size() == entries.size()) listings_.add(arena_, arena_.copy(key)) = listing;
}

std::optional<std::vector<commands::DirectoryEntry>> KnownFolders::entries_of(std::string_view folder) const {
  const std::string key = key_of(folder);
  const std::shared_lock lock(mutex_);
  const Listing* const listing = listings_.find(key);
  if (listing == nullptr) return std::nullopt;
  std::vector<commands::DirectoryEntry> entries;
  entries.reserve(listing->size());
  for (const auto& each : *listing) entries.push_back({std::string(each.value.name), each.value.kind});
  return entries;
}

Answer KnownFolders::find(std::string_view path) const {
  const std::shared_lock lock(mutex_);
  for (std::string_view rest = path; contains(rest, '/');) {
    const std::string_view name = rest.substr(rest.rfind('/') + 1);
    const bool is_last = rest.size() == path.size();
    rest.remove_suffix(name.size() + 1);
    const Listing* const listing = listings_.find(rest);
    if (listing == nullptr) continue;

    std::array<char, NAME_MAX> lowered;  // NOLINT(*-member-init): only what is written is read.
    const bool is_listed_name = !name.empty() && name != "." && name != ".." && name.size() <= lowered.size();
    if (!is_listed_name || !has_plain_spelling(name)) break;
    std::transform(name.begin(), name.end(), lowered.begin(), to_lower);
    const Entry* const entry = listing->find({lowered.data(), name.size()});
    if (entry == nullptr) return Answer::absent;
    return is_last && entry->name == name ? answer_for(entry->kind) : Answer::unknown;
  }
  return Answer::unknown;
}

void KnownFolders::forget() {
  const std::unique_lock lock(mutex_);
  listings_ = {};
  arena_.reset();
}

}  // namespace vtc::cli
