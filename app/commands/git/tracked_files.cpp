#include "app/commands/git/tracked_files.h"

#include <algorithm>
#include <cstdint>

namespace vtc::commands {
namespace {

constexpr std::size_t index_header_size = 12;
constexpr std::size_t index_status_size = 40;  // An entry's times, mode, owner and size.
constexpr std::uint32_t index_extended_flag = 0x4000;
constexpr std::size_t longest_tracked_path = 4096;

std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t number = 0;
  for (const char byte : bytes) number = number << 8 | static_cast<unsigned char>(byte);
  return number;
}

// Version 4 spells a path as how many bytes to drop from the previous one, and what to append.
std::size_t read_dropped_count(std::string_view entry, std::size_t& offset) {
  std::size_t count = 0;
  while (offset < entry.size() && count <= longest_tracked_path) {
    const auto byte = static_cast<unsigned char>(entry[offset++]);
    count += byte & 0x7F;
    if (byte < 0x80) break;
    count = (count + 1) << 7;
  }
  return count;
}

}  // namespace

std::optional<TrackedFiles> TrackedFiles::of_index(std::string_view bytes, std::size_t hash_size) {
  if (bytes.size() < index_header_size || !bytes.starts_with("DIRC")) return std::nullopt;
  const std::uint32_t version = big_endian(bytes.substr(4, 4));
  const std::uint32_t count = big_endian(bytes.substr(8, 4));
  if (version < 2 || version > 4) return std::nullopt;
  bytes.remove_prefix(index_header_size);

  TrackedFiles tracked;
  std::string path;
  while (tracked.paths_.size() < count) {
    std::size_t offset = index_status_size + hash_size + 2;
    if (offset > bytes.size()) return std::nullopt;
    if ((big_endian(bytes.substr(offset - 2, 2)) & index_extended_flag) != 0) offset += 2;
    const std::size_t dropped = version == 4 ? read_dropped_count(bytes, offset) : path.size();
    const std::size_t end = bytes.find('\0', offset);
    if (end == std::string_view::npos || dropped > path.size()) return std::nullopt;
    path.replace(path.size() - dropped, dropped, bytes.substr(offset, end - offset));
    if (path.size() > longest_tracked_path) return std::nullopt;
    tracked.paths_.push_back(path);
    // Before version 4, entries are padded to a multiple of eight bytes.
    bytes.remove_prefix(std::min(version == 4 ? end + 1 : (end + 8) / 8 * 8, bytes.size()));
  }
  // A split index keeps most of its paths in another file.
  if (bytes.starts_with("link") || !std::is_sorted(tracked.paths_.begin(), tracked.paths_.end())) return std::nullopt;
  return tracked;
}

bool TrackedFiles::includes(std::string_view path) const {
  if (std::binary_search(paths_.begin(), paths_.end(), path)) return true;
  const std::string folder = std::string(path) + '/';
  const auto first = std::lower_bound(paths_.begin(), paths_.end(), folder);
  return first != paths_.end() && first->starts_with(folder);
}

}  // namespace vtc::commands
