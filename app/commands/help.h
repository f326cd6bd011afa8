#pragma once

#include <string_view>

#include "app/commands/command.h"
#include "app/output/text_writer.h"

namespace vtc::commands {

std::string_view version();

void write_version(output::TextWriter& out, std::string_view program);
void write_program_help(output::TextWriter& out);
void write_command_help(output::TextWriter& out, std::string_view program, const Command& command);

}  // namespace vtc::commands
