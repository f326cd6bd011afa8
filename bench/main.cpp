#include "app/cli/native/parsers.h"
#include "app/cli/native/system_host.h"
#include "app/commands/program.h"
#include "bench/bench_command.h"

int main(int argument_count, char** arguments) {
  vtc::bench::BenchOptions options;
  std::vector<std::string> words;
  for (const std::string_view word : std::span(arguments + 1, arguments + argument_count)) {
    (word.starts_with("--benchmark_") ? options.benchmark_flags : words).emplace_back(word);
  }
  vtc::cli::SystemHost host;
  return static_cast<int>(
      vtc::commands::run_command("vtc-bench", vtc::bench::bench_command, words, options, host, vtc::cli::parsers));
}
