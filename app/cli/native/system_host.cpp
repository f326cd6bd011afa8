#include "app/cli/native/system_host.h"

#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "app/cli/native/atomic_write.h"
#include "app/cli/native/descriptor.h"
#include "app/cli/native/ordered_pool.h"
#include "app/commands/command.h"

#if defined(__GLIBC__)
#include <malloc.h>
#endif

namespace vtc::cli {
namespace {

using commands::FileKind;
using commands::Result;

constexpr std::size_t most_workers = 256;

[[noreturn]] void give_up(std::string_view line) {
  std::ignore = write_all(STDERR_FILENO, line);
  std::_Exit(static_cast<int>(commands::ExitStatus::problems));
}

// A container or `taskset` may allow fewer than the machine has.
std::size_t usable_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : most_workers;
}

bool is_colour_terminal(int descriptor) {
  const auto environment = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return environment("NO_COLOR").empty() && environment("TERM") != "dumb" && ::isatty(descriptor) != 0;
}

FileKind kind_from_mode(mode_t mode) {
  if (S_ISREG(mode)) return FileKind::file;
  if (S_ISDIR(mode)) return FileKind::folder;
  return S_ISLNK(mode) ? FileKind::link : FileKind::other;
}

// Most file systems give the kind with the name, which saves a system call for each file.
FileKind kind_of_entry(DIR* folder, const dirent& entry) {
  if (entry.d_type != DT_UNKNOWN) return kind_from_mode(DTTOIF(entry.d_type));
  struct stat status {};
  ::fstatat(::dirfd(folder), entry.d_name, &status, AT_SYMLINK_NOFOLLOW);
  return kind_from_mode(status.st_mode);
}

}  // namespace

SystemHost::SystemHost()
    : worker_count_(std::clamp<std::size_t>(usable_cores(), 1, most_workers)),
      output_is_coloured_(is_colour_terminal(STDOUT_FILENO)),
      log_is_coloured_(is_colour_terminal(STDERR_FILENO)) {
  // A closed pipe and a file size quota then fail the write, which can clean up and say why.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
#if defined(__GLIBC__)
  // Memory that one file has freed goes to the next, not back to the system.
  ::mallopt(M_TRIM_THRESHOLD, 64 << 20);
  ::mallopt(M_MMAP_THRESHOLD, 8 << 20);
#endif
  std::set_new_handler([] { give_up("vtc: out of memory\n"); });
}

Result<std::string_view> SystemHost::read(const std::string& path, Arena& arena) {
  Result<std::string_view> bytes = read_regular_file(path, arena);
  struct stat status {};
  if (!bytes && !kind_of(path) && ::lstat(path.c_str(), &status) == 0) {
    return commands::fail({"the symbolic link leads nowhere: ", bytes.failure().message});
  }
  return bytes;
}

Result<std::string_view> SystemHost::read_standard_input(Arena& arena) { return read_stream(STDIN_FILENO, arena); }

Result<std::vector<commands::DirectoryEntry>> SystemHost::list(const std::string& folder) {
  if (auto known = known_folders_.entries_of(folder)) return std::move(*known);
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(folder.c_str()), ::closedir);
  if (!listing) return system_failure();
  std::vector<commands::DirectoryEntry> entries;
  while (const dirent* const entry = ::readdir(listing.get())) {
    const std::string_view name = entry->d_name;
    if (name != "." && name != "..") entries.push_back({std::string(name), kind_of_entry(listing.get(), *entry)});
  }
  known_folders_.add(folder, entries);
  return entries;
}

void SystemHost::remember_folders() {
  if (const Result<std::string> working_folder = real_path(".")) known_folders_.start(*working_folder);
}

Result<FileKind> SystemHost::kind_of(const std::string& path) {
  switch (known_folders_.find(path)) {
    case KnownFolders::Answer::file: return FileKind::file;
    case KnownFolders::Answer::folder: return FileKind::folder;
    case KnownFolders::Answer::absent: return commands::fail({std::generic_category().message(ENOENT)});
    case KnownFolders::Answer::unknown: break;
  }
  struct stat status {};
  if (::stat(path.c_str(), &status) != 0) return system_failure();
  return kind_from_mode(status.st_mode);
}

Result<std::string> SystemHost::real_path(const std::string& path) {
  const std::unique_ptr<char, void (*)(void*)> real(::realpath(path.c_str(), nullptr), std::free);
  if (!real) return system_failure();
  return std::string(real.get());
}

commands::MaybeFailure SystemHost::replace(std::span<const commands::Replacement> files) {
  known_folders_.forget();
  return replace_files(files);
}

commands::MaybeFailure SystemHost::save(const std::string& path, std::string_view bytes) {
  known_folders_.forget();
  return save_file(path, bytes);
}

void SystemHost::write(commands::Stream stream, std::string_view text) {
  const bool is_output = stream == commands::Stream::output;
  const commands::MaybeFailure failure = write_all(is_output ? STDOUT_FILENO : STDERR_FILENO, text);
  if (!failure || !is_output) return;
  // A reader that has seen enough, such as `head`, is no fault to report.
  const bool reader_has_left = failure->message == std::generic_category().message(EPIPE);
  give_up(reader_has_left ? "" : "vtc: cannot write to standard output: " + failure->message + "\n");
}

bool SystemHost::is_coloured(commands::Stream stream) const {
  return stream == commands::Stream::output ? output_is_coloured_ : log_is_coloured_;
}

bool SystemHost::is_terminal(commands::Stream stream) const {
  return ::isatty(stream == commands::Stream::output ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

void SystemHost::limit_workers(std::size_t count) { worker_count_ = std::min(count, most_workers); }

void SystemHost::for_each_in_order(std::size_t count, const Work& work) {
  run_in_order(count, worker_count_, work, *this);
}

}  // namespace vtc::cli
