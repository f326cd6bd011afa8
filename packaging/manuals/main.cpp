// Writes the manual pages and shell completions from the table of commands, laid out as under share/.
#include <cstdio>
#include <filesystem>
#include <fstream>

#include "bench/bench_command.h"
#include "packaging/manuals/completions.h"
#include "packaging/manuals/manual_pages.h"

namespace vtc::manuals {
namespace {

void save(const std::filesystem::path& path, const std::string& text) {
  std::filesystem::create_directories(path.parent_path());
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(path);
  file << text;
  file.close();
}

void save_manuals(const std::filesystem::path& share, const Program& program) {
  save(share / "bash-completion/completions" / program.name, bash_completion(program));
  save(share / "zsh/vendor-completions" / ("_" + program.name), zsh_completion(program));
  save(share / "fish/vendor_completions.d" / (program.name + ".fish"), fish_completion(program));
  for (const commands::Command* command : program.commands) {
    const std::string typed =
        program.has_subcommands() ? program.name + " " + std::string(command->name) : program.name;
    save(share / "man/man1" / (page_name(typed) + ".1"), command_page(typed, *command));
  }
}

}  // namespace
}  // namespace vtc::manuals

int main(int argument_count, char** arguments) {
  using namespace vtc::manuals;
  if (argument_count != 2) {
    std::fputs("Usage: vtc-manuals FOLDER\n", stderr);
    return 2;
  }
  const std::filesystem::path share = arguments[1];
  const vtc::commands::Command* const bench_commands[] = {&vtc::bench::bench_command};
  save(share / "man/man1/vtc.1", overview_page());
  save_manuals(share, {"vtc", vtc::commands::all_commands()});
  save_manuals(share, {"vtc-bench", bench_commands});
}
