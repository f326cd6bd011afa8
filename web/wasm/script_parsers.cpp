#include "web/wasm/script_parsers.h"

#include "web/wasm/bridge.h"

namespace vtc::wasm {
namespace {

using commands::Setting;

commands::Result<commands::Arguments> parse_arguments(std::span<const std::string> words,
                                                      std::span<const commands::Flag> flags) {
  std::string switches;
  std::string flags_with_values;
  for (const commands::Flag& flag : flags) {
    (flag.value_name.empty() ? switches : flags_with_values).append(flag.name) += ' ';
  }
  std::vector<std::string_view> request{switches, flags_with_values};
  request.insert(request.end(), words.begin(), words.end());
  if (commands::MaybeFailure failure = ask("parseArguments", request)) return *failure;
  return commands::Arguments{take_list([] {
                               return commands::FlagUse{take_text(), take_text()};
                             }),
                             take_list([] { return take_text(); })};
}

// The host bounds the depth.
Setting take_setting() {
  return {.kind = static_cast<Setting::Kind>(take_number()),
          .key = take_text(),
          .text = take_text(),
          .children = take_list(take_setting),
          .line = take_number(),
          .column = take_number()};
}

commands::Result<Setting> parse_yaml(std::string_view text) {
  if (commands::MaybeFailure failure = ask("parseYaml", {text})) return *failure;
  return take_setting();
}

}  // namespace

const commands::Parsers parsers{parse_arguments, parse_yaml};

}  // namespace vtc::wasm
