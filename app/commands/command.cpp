#include "app/commands/command.h"

namespace vtc::commands {

std::vector<Flag> flags_of(const Command& command) {
  std::vector<Flag> flags(command.flags.begin(), command.flags.end());
  const std::initializer_list<Flag> common = {
      {"format", "FORMAT", "How to print the results; text by default.", store<&Options::format>, command.formats},
      {"jobs", "N", "Threads; one a core by default. The output is the same for any N.", store<&Options::jobs>},
      {"config", "FILE", "The configuration; by default the nearest vtc.yaml upward from the working folder.",
       store<&Options::configuration_path>},
      {"option", "NAME=VALUE",
       "A compiler option under Vue's name, over the configuration's. Write v2.NAME or v3.NAME for one version. "
       "Repeatable.",
       store<&Options::compiler_options>},
      {"stdin-name", "FILE", "The name of standard input (the path -). A .vue name makes it a component.",
       store<&Options::standard_input_name>},
      {"color", "WHEN", "Colour; by default on a terminal, unless NO_COLOR is set.", store<&Options::colour>,
       "auto always never"},
      {"help", "", "Show this help."},
  };
  flags.insert(flags.end(), common);
  return flags;
}

bool uses_colour(const Options& options, const Host& host, Stream stream) {
  if (stream == Stream::output && options.format != "text") return false;
  return options.colour == "auto" ? host.is_coloured(stream) : options.colour == "always";
}

void complain(Host& host, std::string_view message) {
  Arena arena;
  output::TextWriter line(arena, false);
  (line << "vtc: ").inline_text(message) << '\n';
  host.write(Stream::log, line.view());
}

ExitStatus misuse(Host& host, const Failure& failure) {
  complain(host, failure.message);
  return ExitStatus::misuse;
}

}  // namespace vtc::commands
