#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "app/commands/flag.h"
#include "app/commands/host.h"
#include "app/commands/options.h"
#include "app/output/text_writer.h"

namespace vtc::commands {

// In rising order: a run ends with the worst that it met.
enum class ExitStatus : std::uint8_t { clean = 0, problems = 1, misuse = 2 };

struct CommandExample {
  std::string_view line;
  std::string_view purpose;
};

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view operands = "PATH...";  // In brackets if they may be left out.
  std::string_view formats = "text jsonl";
  std::span<const Flag> flags;  // Besides the common ones.
  std::span<const CommandExample> examples;
  ExitStatus (*run)(const Options&, Host&) = nullptr;
};

// In the order of `--help`.
std::span<const Command* const> all_commands();
// The command's own flags, then the common ones.
std::vector<Flag> flags_of(const Command& command);

bool uses_colour(const Options& options, const Host& host, Stream stream);
// Logs `vtc: message`.
void complain(Host& host, std::string_view message);
// Logs the failure, for `return misuse(host, failure)`.
ExitStatus misuse(Host& host, const Failure& failure);

// Text outside the loop over the files, such as a summary. It is printed when this goes out of scope.
class Printer {
 public:
  Printer(const Options& options, Host& host, Stream stream = Stream::output)
      : host_(&host), stream_(stream), text_(arena_, uses_colour(options, host, stream)) {}
  Printer(const Printer&) = delete;
  Printer& operator=(const Printer&) = delete;
  ~Printer() { host_->write(stream_, text_.view()); }

  output::TextWriter& operator*() { return text_; }
  output::TextWriter* operator->() { return &text_; }

 private:
  Host* host_;
  Stream stream_;
  Arena arena_;
  output::TextWriter text_;
};

}  // namespace vtc::commands
