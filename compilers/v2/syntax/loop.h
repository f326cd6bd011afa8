#pragma once

#include <optional>

#include "compilers/v2/ast.h"

namespace vtc::v2 {

// Reads `(alias, iterator1, iterator2) in source`. Fails only if there is no `in` or `of`.
std::optional<Loop> parse_loop(const Attribute& v_for);

}  // namespace vtc::v2
