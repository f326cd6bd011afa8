#pragma once

#include "app/cli/native/known_folders.h"
#include "app/commands/host.h"

namespace vtc::cli {

// The host on a POSIX system. It sets process-wide handlers, so a program makes only one.
class SystemHost final : public commands::Host {
 public:
  SystemHost();

  commands::Result<std::string_view> read(const std::string& path, Arena& arena) override;
  commands::Result<std::string_view> read_standard_input(Arena& arena) override;
  commands::Result<std::vector<commands::DirectoryEntry>> list(const std::string& folder) override;
  void remember_folders() override;
  commands::Result<commands::FileKind> kind_of(const std::string& path) override;
  commands::Result<std::string> real_path(const std::string& path) override;

  commands::MaybeFailure replace(std::span<const commands::Replacement> files) override;
  commands::MaybeFailure save(const std::string& path, std::string_view bytes) override;

  // Ends the process if the results cannot be written.
  void write(commands::Stream stream, std::string_view text) override;
  bool is_coloured(commands::Stream stream) const override;
  bool is_terminal(commands::Stream stream) const override;

  void limit_workers(std::size_t count) override;
  std::size_t worker_count() const override { return worker_count_; }
  void for_each_in_order(std::size_t count, const Work& work) override;

 private:
  KnownFolders known_folders_;
  std::size_t worker_count_;
  bool output_is_coloured_;
  bool log_is_coloured_;
};

}  // namespace vtc::cli
