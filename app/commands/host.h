#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/commands/result.h"
#include "common/base/arena.h"

namespace vtc::commands {

enum class FileKind : std::uint8_t { file, folder, link, other };
enum class Stream : std::uint8_t { output, log };

struct DirectoryEntry {
  std::string name;
  FileKind kind;
};

struct Replacement {
  std::string path;
  std::string_view old_bytes;
  std::string_view new_bytes;
  bool is_new = false;  // Nothing may have its name yet.
};

struct Worker {
  std::size_t number;  // Below `Host::worker_count()`. An index for data that outlives one item.
  Arena& scratch;      // Reset before each item.
};

// What one item of a parallel loop prints. The views need last only as long as the scratch arena.
struct Printout {
  std::string_view output;
  std::string_view log;
};

// Everything that a command needs from the outside world: the operating system, or JavaScript under WebAssembly.
// A failure's message is the bare cause, without the path. Reading is safe from any worker.
class Host {
 public:
  virtual ~Host() = default;

  // Fails without reading if the file is not a regular one or is over the file size limit.
  virtual Result<std::string_view> read(const std::string& path, Arena& arena) = 0;
  virtual Result<std::string_view> read_standard_input(Arena& arena) = 0;
  // In any order, without `.` and `..`. Links are not followed.
  virtual Result<std::vector<DirectoryEntry>> list(const std::string& folder) = 0;
  // From now on, `list` and `kind_of` may answer from what has been listed since this host last wrote a file.
  virtual void remember_folders() {}
  // Follows links.
  virtual Result<FileKind> kind_of(const std::string& path) = 0;
  // Absolute, with links resolved.
  virtual Result<std::string> real_path(const std::string& path) = 0;

  // Replaces every file or none, each atomically, through links and keeping its mode. Fails, naming the file, if one no
  // longer holds its `old_bytes`.
  virtual MaybeFailure replace(std::span<const Replacement> files) = 0;
  // Creates or replaces one file, atomically.
  virtual MaybeFailure save(const std::string& path, std::string_view bytes) = 0;

  virtual void write(Stream stream, std::string_view text) = 0;
  virtual bool is_coloured(Stream stream) const = 0;
  virtual bool is_terminal(Stream stream) const { return is_coloured(stream); }

  using Work = std::function<Printout(std::size_t index, Worker worker)>;
  virtual void limit_workers(std::size_t count) = 0;
  virtual std::size_t worker_count() const = 0;
  // Calls `work` for each index below `count`, on several threads, and prints in index order with bounded memory.
  virtual void for_each_in_order(std::size_t count, const Work& work) = 0;
};

}  // namespace vtc::commands
