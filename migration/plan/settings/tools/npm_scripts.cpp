// The commands under `scripts` in package.json.
#include "migration/plan/settings/checks.h"

namespace vtc::plan::settings {
namespace {

bool erase_once(std::string& command, std::string_view part) {
  const std::size_t at = command.find(part);
  if (at != std::string::npos) command.erase(at, part.size());
  return at != std::string::npos;
}

// Only webpack 4's hashes needed it.
std::string without_legacy_provider(std::string command) {
  // These bring a webpack of their own.
  for (const std::string_view tool : {"vuepress", "storybook", "styleguidist", "electron"}) {
    if (contains(command, tool)) return command;
  }
  for (const std::string_view value :
       {"--openssl-legacy-provider", "'--openssl-legacy-provider'", "\"--openssl-legacy-provider\""}) {
    for (const std::string_view pattern :
         {"export NODE_OPTIONS={0} && ", "export NODE_OPTIONS={0}; ", "export NODE_OPTIONS={0}&& ",
          "SET NODE_OPTIONS={0} && ", "set NODE_OPTIONS={0} && ", "SET NODE_OPTIONS={0} & ", "set NODE_OPTIONS={0} & ",
          "SET NODE_OPTIONS={0}&& ", "set NODE_OPTIONS={0}&& "})
      erase_once(command, filled(pattern, {value}));
    const std::string setting = filled("NODE_OPTIONS={0} ", {value});
    const std::size_t at = command.find(setting);
    if (at == std::string::npos || contains("-&;", command[at + setting.size()])) continue;
    const std::string_view next = std::string_view(command).substr(at + setting.size());
    const bool sets_more = contains(next.substr(0, next.find(' ')), '=');
    if (sets_more || !erase_once(command, "cross-env " + setting)) erase_once(command, setting);
  }
  return command;
}

// Laravel Mix 6 has a command of its own.
std::string with_mix_command(std::string_view command) {
  if (!contains(command, "laravel-mix/setup/webpack.config.js") || contains(command, "&&")) return std::string(command);
  if (contains(command, "webpack-dev-server")) return "mix watch --hot";
  return contains(command, "NODE_ENV=production") ? "mix --production"
         : contains(command, "--watch")           ? "mix watch"
                                                  : "mix";
}

std::string with_new_flags(std::string command) {
  for (const std::string_view flag : {" --hide-modules", " --inline", " --display-error-details"}) {
    if (contains(command, "webpack")) erase_once(command, flag);
  }
  if (contains(command, "vue-cli-service build")) erase_once(command, " --modern");
  return command;
}

}  // namespace

void check_npm_scripts(Checkup& checkup) {
  static constexpr Concern old{"npm-script", Stake::tooling, "The script `{0}` is written for webpack 4.", "Run `{1}`.",
                               "Bring the script `{0}` up to webpack 5"};
  if (!checkup.app.came_from_old_webpack()) return;
  for (const Setting& script : checkup.file.settings()) {
    const std::string_view before = text_of(script.value);
    const std::string after = with_new_flags(with_mix_command(without_legacy_provider(std::string(before))));
    if (after != before) checkup.report(script.node, old, {script.name, after}).replace_string(script.value, after);
  }
}

}  // namespace vtc::plan::settings
