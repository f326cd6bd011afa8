#pragma once

#include "app/commands/host.h"

namespace vtc::wasm {

// Passes each call on to the JavaScript `Host` of web/engine/host.d.ts. It has one worker.
class ScriptHost final : public commands::Host {
 public:
  commands::Result<std::string_view> read(const std::string& path, Arena& arena) override;
  commands::Result<std::string_view> read_standard_input(Arena& arena) override;
  commands::Result<std::vector<commands::DirectoryEntry>> list(const std::string& folder) override;
  commands::Result<commands::FileKind> kind_of(const std::string& path) override;
  commands::Result<std::string> real_path(const std::string& path) override;

  commands::MaybeFailure replace(std::span<const commands::Replacement> files) override;
  commands::MaybeFailure save(const std::string& path, std::string_view bytes) override;

  void write(commands::Stream stream, std::string_view text) override;
  bool is_coloured(commands::Stream stream) const override;
  bool is_terminal(commands::Stream stream) const override;

  void limit_workers(std::size_t /*count*/) override {}
  std::size_t worker_count() const override { return 1; }
  void for_each_in_order(std::size_t count, const Work& work) override;
};

}  // namespace vtc::wasm
