#include "app/commands/command.h"

namespace vtc::commands {

extern const Command tokens_command;
extern const Command ast_command;
extern const Command stages_command;
extern const Command compile_command;
extern const Command diff_command;
extern const Command audit_command;
extern const Command fix_command;
extern const Command migrate_command;
extern const Command explain_command;
extern const Command optimize_command;
extern const Command rules_command;

std::span<const Command* const> all_commands() {
  static constexpr const Command* commands[] = {
      &tokens_command, &ast_command,     &stages_command,  &compile_command,  &diff_command,  &audit_command,
      &fix_command,    &migrate_command, &explain_command, &optimize_command, &rules_command,
  };
  return commands;
}

}  // namespace vtc::commands
