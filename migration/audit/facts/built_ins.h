#pragma once

#include <string_view>

#include "analysis/source/template/nodes.h"
#include "migration/audit/subjects.h"

namespace vtc::audit {

// The components that Vue 2 registers by itself, so that a string in `is` finds them.
inline bool is_vue2_built_in(std::string_view name) {
  return is_spelling_of(name, "transition") || is_spelling_of(name, "transition-group") ||
         is_spelling_of(name, "keep-alive");
}

}  // namespace vtc::audit
