#pragma once

#include <span>
#include <string>
#include <string_view>

#include "app/commands/command.h"

// Scripts that complete commands, flags, a flag's choices, and otherwise paths.
namespace vtc::manuals {

struct Program {
  std::string name;
  std::span<const commands::Command* const> commands;

  // A program with one command takes its flags directly.
  bool has_subcommands() const { return commands.size() > 1; }
};

std::string bash_completion(const Program& program);
std::string zsh_completion(const Program& program);
std::string fish_completion(const Program& program);

}  // namespace vtc::manuals
