#include "app/cli/native/parsers.h"
#include "app/cli/native/system_host.h"
#include "app/commands/program.h"

int main(int argument_count, char** arguments) {
  const std::vector<std::string> words(arguments + 1, arguments + argument_count);
  vtc::cli::SystemHost host;
  return static_cast<int>(vtc::commands::run_program(words, host, vtc::cli::parsers));
}
