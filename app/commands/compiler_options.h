#pragma once

#include <span>
#include <string_view>

#include "app/commands/options.h"
#include "app/commands/parsers.h"

namespace vtc::commands {

// A key of `v2:` or `v3:` in the configuration, under Vue's name for it.
struct CompilerOption {
  std::string_view version;
  std::string_view name;
  MaybeFailure (*apply)(const Setting&, Configuration&);
};

std::span<const CompilerOption> compiler_options();

// A list of texts. A single text stands for the list of its comma-separated parts.
MaybeFailure read_setting(const Setting& setting, std::vector<std::string>& value);
// The one of the space-separated `choices` that the setting names.
Result<std::string_view> read_choice(const Setting& setting, std::string_view choices);

}  // namespace vtc::commands
