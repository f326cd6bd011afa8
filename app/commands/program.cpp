#include "app/commands/program.h"

#include <algorithm>

#include "app/commands/configuration.h"
#include "app/commands/help.h"
#include "app/commands/names.h"

namespace vtc::commands {
namespace {

MaybeFailure apply_flag(const FlagUse& use, std::span<const Flag> flags, Options& options) {
  const auto flag = std::find_if(flags.begin(), flags.end(), [&](const Flag& known) { return known.name == use.name; });
  if (flag == flags.end()) {
    Names names;
    for (const Flag& known : flags) names.push_back(known.name);
    return unknown_name("flag", use.name, names, "--");
  }
  const Result<std::string_view> value =
      flag->choices.empty() ? std::string_view(use.value) : choose(use.value, flag->choices);
  const MaybeFailure failure = value ? flag->apply(options, *value) : value.failure();
  if (failure) return fail({"--", flag->name, ": ", failure->message});
  return {};
}

Result<const Command*> find_command(std::string_view name) {
  Names names;
  for (const Command* command : all_commands()) {
    if (command->name == name) return command;
    names.push_back(command->name);
  }
  if (name.starts_with('-')) return fail({"expected a command before '", name, "'; see 'vtc --help'"});
  return unknown_name("command", name, names);
}

bool is_help_request(std::string_view word) { return word == "--help" || word == "-h"; }

}  // namespace

ExitStatus run_command(std::string_view program, const Command& command, std::span<const std::string> words,
                       Options& options, Host& host, const Parsers& parsers) {
  const auto end_of_flags = std::find(words.begin(), words.end(), "--");
  if (std::any_of(words.begin(), end_of_flags, is_help_request)) {
    write_command_help(*Printer(options, host), program, command);
    return ExitStatus::clean;
  }
  if (std::find(words.begin(), end_of_flags, "--version") != end_of_flags) {
    write_version(*Printer(options, host), split(program, ' ').front());
    return ExitStatus::clean;
  }

  const std::vector<Flag> flags = flags_of(command);
  Result<Arguments> arguments = parsers.arguments(words, flags);
  if (!arguments) return misuse(host, arguments.failure());
  for (const FlagUse& use : arguments->flags) {
    if (const MaybeFailure failure = apply_flag(use, flags, options)) return misuse(host, *failure);
  }
  options.paths.insert(options.paths.end(), arguments->operands.begin(), arguments->operands.end());
  if (options.paths.empty() && !command.operands.starts_with('[')) {
    return misuse(host, fail({"name a file or a folder, or - for standard input; see '", program, " --help'"}));
  }
  if (const MaybeFailure failure = configure(options, host, parsers)) return misuse(host, *failure);
  if (options.jobs != 0) host.limit_workers(options.jobs);
  return command.run(options, host);
}

ExitStatus run_program(std::span<const std::string> words, Host& host, const Parsers& parsers) {
  Options options;
  if (words.empty()) {
    write_program_help(*Printer(options, host, Stream::log));
    return ExitStatus::misuse;
  }
  if (words[0] == "--version") {
    write_version(*Printer(options, host), "vtc");
    return ExitStatus::clean;
  }
  if (words[0] == "help" && words.size() > 1)
    return run_program(std::vector<std::string>{words[1], "--help"}, host, parsers);
  if (words[0] == "help" || is_help_request(words[0])) {
    write_program_help(*Printer(options, host));
    return ExitStatus::clean;
  }
  const Result<const Command*> command = find_command(words[0]);
  if (!command) return misuse(host, command.failure());
  return run_command("vtc " + words[0], **command, words.subspan(1), options, host, parsers);
}

}  // namespace vtc::commands
