#pragma once

#include <map>
#include <string>
#include <vector>

#include "app/commands/command.h"

namespace vtc::fuzz {

// A one-folder project in memory, which the real commands run on.
class ProjectHost : public commands::Host {
 public:
  using Files = std::map<std::string, std::string>;

  // `text` is App.vue. Each form feed starts another file, whose name is the rest of that line.
  explicit ProjectHost(std::string_view text);

  // Runs `vtc WORDS .` and gives what it prints on standard output.
  std::string run(std::vector<std::string> words);
  const Files& files() const { return files_; }
  const std::string& log() const { return log_; }

  commands::Result<std::string_view> read(const std::string& path, Arena& arena) override;
  commands::Result<std::string_view> read_standard_input(Arena& /*arena*/) override { return std::string_view(); }
  commands::Result<std::vector<commands::DirectoryEntry>> list(const std::string& folder) override;
  commands::Result<commands::FileKind> kind_of(const std::string& path) override;
  commands::Result<std::string> real_path(const std::string& path) override;
  commands::MaybeFailure replace(std::span<const commands::Replacement> replacements) override;
  commands::MaybeFailure save(const std::string& path, std::string_view bytes) override;
  void write(commands::Stream stream, std::string_view text) override;
  bool is_coloured(commands::Stream /*stream*/) const override { return false; }
  void limit_workers(std::size_t /*count*/) override {}
  std::size_t worker_count() const override { return 1; }
  void for_each_in_order(std::size_t count, const Work& work) override;

 private:
  Files files_;  // By absolute path.
  std::string output_;
  std::string log_;
};

// What a command must print in `format`, whatever the user's files hold.
void require_well_formed(const std::string& output, std::string_view format);

}  // namespace vtc::fuzz
