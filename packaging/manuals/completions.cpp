#include "packaging/manuals/completions.h"

namespace vtc::manuals {
namespace {

using commands::Command;
using commands::Flag;

void append(std::string& script, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) script += part;
}

std::string with_backslashes(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char byte : text) {
    if (byte == '\\' || special.find(byte) != std::string_view::npos) escaped += '\\';
    escaped += byte;
  }
  return escaped;
}

std::string fish_word(std::string_view text) { return "'" + with_backslashes(text, "'") + "'"; }
std::string zsh_word(std::string_view text) { return '"' + with_backslashes(text, "\"$`") + '"'; }

// What selects the command's branch of a `case` on the first argument.
std::string_view pattern_of(const Program& program, const Command& command) {
  return program.has_subcommands() ? command.name : "*";
}

std::string zsh_flag(const Flag& flag) {
  std::string specification;
  append(specification,
         {"*--", flag.name, flag.value_name.empty() ? "[" : "=[", with_backslashes(flag.help, "[]"), "]"});
  if (!flag.value_name.empty()) {
    append(specification, {":", flag.value_name, ":", flag.choices.empty() ? "_files" : "(", flag.choices,
                           flag.choices.empty() ? "" : ")"});
  }
  return zsh_word(specification);
}

}  // namespace

std::string bash_completion(const Program& program) {
  std::string script;
  append(script, {"_", program.name, R"(() {
  local current=$2 flag=$3 flags= choices=
  # Bash splits --format=text into three words.
  [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}
  case ${COMP_WORDS[1]} in
)"});
  std::string names;
  for (const Command* command : program.commands) {
    append(names, {command->name, " "});
    append(script, {"    ", pattern_of(program, *command), ")\n"});
    for (const Flag& flag : flags_of(*command)) {
      append(script, {"      flags+=' --", flag.name, "'\n"});
      if (flag.choices.empty()) continue;
      append(script, {"      [[ $flag == --", flag.name, " ]] && choices='", flag.choices, "'\n"});
    }
    script += "      ;;\n";
  }
  script += "  esac\n  [[ $current == -* ]] && choices=$flags\n";
  if (program.has_subcommands()) append(script, {"  ((COMP_CWORD == 1)) && choices='", names, "--help --version'\n"});
  append(script, {"  COMPREPLY=($(compgen -W \"$choices\" -- \"$current\"))\n}\ncomplete -o default -F _", program.name,
                  " ", program.name, "\n"});
  return script;
}

std::string zsh_completion(const Program& program) {
  std::string script = "#compdef " + program.name + "\n";
  if (program.has_subcommands()) {
    script += "if ((CURRENT == 2)); then\n  local -a names=(\n";
    for (const Command* command : program.commands) {
      append(script, {"    ", zsh_word(std::string(command->name).append(":").append(command->summary)), "\n"});
    }
    script += "  )\n  _describe command names\n  return\nfi\nshift words\n((CURRENT--))\n";
  }
  script += "case $words[1] in\n";
  for (const Command* command : program.commands) {
    append(script, {"  ", pattern_of(program, *command), ") _arguments \\\n"});
    for (const Flag& flag : flags_of(*command)) append(script, {"    ", zsh_flag(flag), " \\\n"});
    script += "    '*:path:_files' ;;\n";
  }
  return script + "esac\n";
}

std::string fish_completion(const Program& program) {
  std::string script;
  for (const Command* command : program.commands) {
    std::string opening = "complete -c " + program.name;
    if (program.has_subcommands()) {
      append(script,
             {opening, " -f -n __fish_use_subcommand -a ", command->name, " -d ", fish_word(command->summary), "\n"});
      append(opening, {" -n '__fish_seen_subcommand_from ", command->name, "'"});
    }
    for (const Flag& flag : flags_of(*command)) {
      append(script, {opening, " -l ", flag.name, flag.value_name.empty() ? "" : " -r"});
      if (!flag.choices.empty()) append(script, {" -f -a ", fish_word(flag.choices)});
      append(script, {" -d ", fish_word(flag.help), "\n"});
    }
  }
  return script;
}

}  // namespace vtc::manuals
