#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/commands/command.h"
#include "app/commands/parsers.h"

namespace vtc::commands {

// Runs `vtc` with `words`, the arguments after the program's name.
ExitStatus run_program(std::span<const std::string> words, Host& host, const Parsers& parsers);

// Fills `options` from the flags and the configuration, then runs the command. `program` is what the user typed to
// start it, such as `vtc compile`.
ExitStatus run_command(std::string_view program, const Command& command, std::span<const std::string> words,
                       Options& options, Host& host, const Parsers& parsers);

}  // namespace vtc::commands
