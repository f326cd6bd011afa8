#include "packaging/manuals/manual_pages.h"

#include <algorithm>

#include "app/commands/help.h"
#include "app/commands/names.h"

namespace vtc::manuals {
namespace {

// Keeps hyphens and quotes as typed, so that a line copied from the page runs.
std::string roff(std::string_view text) {
  std::string escaped = text.starts_with('.') ? "\\&" : "";
  for (const char byte : text) {
    escaped += byte == '\\' ? "\\e" : byte == '-' ? "\\-" : byte == '\'' ? "\\(aq" : std::string(1, byte);
  }
  return escaped;
}

std::string bold(std::string_view text) { return "\\fB" + roff(text) + "\\fR"; }

std::string entry(const std::string& term, std::string_view description) {
  return ".TP\n" + term + "\n" + roff(description) + "\n";
}

std::string opening(std::string_view program, std::string_view summary, std::string_view usage) {
  const std::string name = roff(page_name(program));
  return ".TH " + name + " 1 \"\" \"vtc " + std::string(commands::version()) + "\" \"vtc manual\"\n.SH NAME\n" + name +
         " \\- " + roff(summary) + "\n.SH SYNOPSIS\n" + bold(program) + " " + roff(usage) + "\n";
}

std::string flag_entry(const commands::Flag& flag) {
  std::string term = bold("--" + std::string(flag.name));
  if (!flag.value_name.empty()) term += " \\fI" + roff(flag.value_name) + "\\fR";
  if (!flag.choices.empty()) term += " (" + roff(commands::list_alternatives(commands::split(flag.choices, ' '))) + ")";
  return entry(term, flag.help);
}

}  // namespace

std::string page_name(std::string_view program) {
  std::string name(program);
  std::replace(name.begin(), name.end(), ' ', '-');
  return name;
}

std::string overview_page() {
  std::string page = opening("vtc", "compile Vue templates the Vue 2 way and the Vue 3 way, and show what changes",
                             "COMMAND [FLAGS] PATH...");
  page += ".SH DESCRIPTION\n" + roff("A PATH is a .vue or .html file, a folder, or - for standard input.") +
          "\n.SH COMMANDS\n";
  for (const commands::Command* command : commands::all_commands()) {
    page += entry(bold("vtc-" + std::string(command->name)) + "(1)", command->summary);
  }
  return page + ".SH EXIT STATUS\n" + entry("0", "Clean.") +
         entry("1", "Template errors, findings of warning or worse, or a refused file.") +
         entry("2", "Wrong usage or configuration.") + ".SH ENVIRONMENT\n" +
         entry(bold("NO_COLOR"), "If set and not empty, turns colour off.") + ".SH FILES\n" +
         entry(bold("vtc.yaml"),
               "Compiler options, excluded paths and rule levels. The nearest one upward from the working folder is "
               "read.") +
         ".SH SEE ALSO\n" + bold("vtc-bench") + "(1)\n";
}

std::string command_page(std::string_view program, const commands::Command& command) {
  std::string page = opening(program, command.summary, "[FLAGS] " + std::string(command.operands)) + ".SH OPTIONS\n";
  for (const commands::Flag& flag : commands::flags_of(command)) page += flag_entry(flag);
  if (!command.examples.empty()) page += ".SH EXAMPLES\n";
  for (const commands::CommandExample& example : command.examples) page += entry(bold(example.line), example.purpose);
  return page + ".SH SEE ALSO\n" + bold("vtc") + "(1)\n";
}

}  // namespace vtc::manuals
