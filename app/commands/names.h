#pragma once

#include <string_view>
#include <vector>

#include "app/commands/result.h"

namespace vtc::commands {

using Names = std::vector<std::string_view>;

// Without empty parts.
Names split(std::string_view text, char separator);
// "a, b or c".
std::string list_alternatives(const Names& names);

// "unknown flag '--fromat'; did you mean '--format'?". Where no valid name is close, it lists them.
Failure unknown_name(std::string_view kind, std::string_view name, const Names& valid, std::string_view prefix = {});

// The one of the space-separated `choices` that `value` names, in any letter case.
Result<std::string_view> choose(std::string_view value, std::string_view choices);

}  // namespace vtc::commands
