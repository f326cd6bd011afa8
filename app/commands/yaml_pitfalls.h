#pragma once

#include <string_view>

#include "app/commands/result.h"

namespace vtc::commands {

// Finds what looks right in an editor and means something else to a YAML parser, which may not even object. The
// failure's message starts with `line:column: `.
MaybeFailure find_yaml_pitfall(std::string_view yaml);

}  // namespace vtc::commands
