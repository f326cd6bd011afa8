#include "app/cli/native/atomic_write.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <deque>
#include <filesystem>
#include <random>

#include "app/cli/native/descriptor.h"
#include "common/base/paths.h"

namespace vtc::cli {
namespace {

using commands::MaybeFailure;

// Ctrl-C and the like take effect when this goes out of scope, so they never fall between two related files.
class DeferredSignals {
 public:
  DeferredSignals() {
    sigset_t deferred;
    sigemptyset(&deferred);
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) sigaddset(&deferred, number);
    pthread_sigmask(SIG_BLOCK, &deferred, &before_);
  }
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

// New content that waits beside its file. It is removed unless it is committed.
class StagedFile {
 public:
  StagedFile() = default;
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile() {
    if (!staged_path_.empty()) ::unlink(staged_path_.c_str());
  }

  MaybeFailure stage(const std::string& path, std::string_view bytes) {
    std::error_code error;
    target_ = std::filesystem::weakly_canonical(path, error);
    if (error) return commands::fail({error.message()});
    struct stat old {};
    const bool exists = ::stat(target_.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return commands::fail({"not a regular file"});
    // Renaming would get around the file's own protection. `access` alone lets root write anything.
    if (exists && (old.st_mode & S_IWUSR) == 0) return commands::fail({std::generic_category().message(EACCES)});
    if (exists && ::access(target_.c_str(), W_OK) != 0) return system_failure();

    // Not a template's name, so that one left by a power cut is never read as a source.
    const std::string name = ".vtc-" + std::to_string(std::random_device()()) + ".tmp";
    const std::string staged_path = join_path(parent_folder(target_), name);
    const Descriptor file(::open(staged_path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666));
    if (!file.is_open()) return system_failure();
    staged_path_ = staged_path;

    if (MaybeFailure failure = write_all(file.number(), bytes)) return failure;
    if (exists) {
      // Only a privileged user may give a file away; anyone else becomes its owner, as with an editor.
      std::ignore = ::fchown(file.number(), old.st_uid, old.st_gid);
      if (::fchmod(file.number(), old.st_mode & ALLPERMS) != 0) return system_failure();
    }
    if (::fsync(file.number()) != 0) return system_failure();
    return {};
  }

  MaybeFailure commit() {
    if (std::rename(staged_path_.c_str(), target_.c_str()) != 0) return system_failure();
    staged_path_.clear();
    return {};
  }

 private:
  std::string target_;
  std::string staged_path_;
};

MaybeFailure check_unchanged(const commands::Replacement& file) {
  if (struct stat found{}; file.is_new)
    return ::lstat(file.path.c_str(), &found) == 0 ? commands::fail({"the file exists"}) : MaybeFailure{};
  Arena arena;
  const commands::Result<std::string_view> bytes = read_regular_file(file.path, arena);
  if (!bytes) return bytes.failure();
  if (*bytes != file.old_bytes) return commands::fail({"the file changed after it was read"});
  return {};
}

commands::Failure in_file(const commands::Replacement& file, const commands::Failure& failure) {
  return commands::fail({file.path, ": ", failure.message});
}

MaybeFailure restore(const commands::Replacement& file) {
  if (!file.is_new) return save_file(file.path, file.old_bytes);
  return ::unlink(file.path.c_str()) == 0 ? MaybeFailure{} : system_failure();
}

commands::Failure roll_back(std::span<const commands::Replacement> replaced, commands::Failure cause) {
  for (const commands::Replacement& file : replaced) {
    if (const MaybeFailure failure = restore(file)) {
      cause.message += "; " + file.path + " keeps its edits, since restoring it failed too: " + failure->message;
    }
  }
  return cause;
}

}  // namespace

MaybeFailure replace_files(std::span<const commands::Replacement> files) {
  const DeferredSignals deferred;
  std::deque<StagedFile> staged;
  for (const commands::Replacement& file : files) {
    if (const MaybeFailure failure = staged.emplace_back().stage(file.path, file.new_bytes))
      return in_file(file, *failure);
  }
  for (const commands::Replacement& file : files) {
    if (const MaybeFailure failure = check_unchanged(file)) return in_file(file, *failure);
  }
  for (std::size_t index = 0; index < files.size(); ++index) {
    if (const MaybeFailure failure = staged[index].commit()) {
      return roll_back(files.first(index), in_file(files[index], *failure));
    }
  }
  return {};
}

MaybeFailure save_file(const std::string& path, std::string_view bytes) {
  const DeferredSignals deferred;
  StagedFile staged;
  if (MaybeFailure failure = staged.stage(path, bytes)) return failure;
  return staged.commit();
}

}  // namespace vtc::cli
