#include "app/commands/help.h"

#include "app/commands/names.h"

namespace vtc::commands {
namespace {

void write_help_heading(output::TextWriter& out, std::string_view heading) {
  (out << '\n').inline_text(heading, output::Style::bold) << '\n';
}

void write_example(output::TextWriter& out, const CommandExample& example) {
  (out << "  ").inline_text(example.line, output::Style::cyan) << '\n';
  out.paragraph(example.purpose, 6);
}

void write_flag(output::TextWriter& out, const Flag& flag) {
  (out << "  ").style(output::Style::cyan) << "--" << flag.name;
  out.style(output::Style::plain) << (flag.value_name.empty() ? "" : " ") << flag.value_name;
  if (!flag.choices.empty()) out << "  (" << list_alternatives(split(flag.choices, ' ')) << ')';
  (out << '\n').paragraph(flag.help, 6);
}

}  // namespace

std::string_view version() { return VTC_VERSION; }

void write_version(output::TextWriter& out, std::string_view program) { out << program << ' ' << version() << '\n'; }

void write_program_help(output::TextWriter& out) {
  constexpr std::size_t name_width = 10;
  out << "vtc compiles Vue templates the Vue 2 way and the Vue 3 way, and shows what changes.\n\n"
      << "Usage: vtc COMMAND [FLAGS] PATH...\n";
  write_help_heading(out, "Commands");
  for (const Command* command : all_commands()) {
    (out << "  ").inline_text(command->name, output::Style::cyan).repeat(' ', name_width - command->name.size());
    out << command->summary << '\n';
  }
  write_help_heading(out, "Examples");
  for (const Command* command : all_commands()) {
    if (!command->examples.empty()) out << "  " << command->examples.front().line << '\n';
  }
  out << "\nA PATH is a .vue or .html file, a folder, or - for standard input.\n"
      << "Exit status: 0 clean; 1 template errors, findings or a refused file; 2 wrong usage or configuration.\n"
      << "'vtc COMMAND --help' lists a command's flags; 'vtc --version' prints the version.\n";
}

void write_command_help(output::TextWriter& out, std::string_view program, const Command& command) {
  out << command.summary << "\n\nUsage: " << program << " [FLAGS] " << command.operands << '\n';
  write_help_heading(out, "Flags");
  for (const Flag& flag : flags_of(command)) write_flag(out, flag);
  write_help_heading(out, "Examples");
  for (const CommandExample& example : command.examples) write_example(out, example);
}

}  // namespace vtc::commands
