#pragma once

#include <string>
#include <string_view>

#include "app/commands/command.h"

// Pages in the man(7) language.
namespace vtc::manuals {

// vtc(1), which lists the commands.
std::string overview_page();
// `program` is what the user types, such as `vtc compile`.
std::string command_page(std::string_view program, const commands::Command& command);
// `vtc-compile` for `vtc compile`.
std::string page_name(std::string_view program);

}  // namespace vtc::manuals
