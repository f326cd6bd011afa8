#pragma once

#include "common/base/text.h"

namespace vtc::project {

// Vue finds a component or directive under its kebab-case, camel-case or Pascal-case name. This is the last.
inline std::string_view asset_key(std::string_view name, Arena& arena) {
  return capitalize(arena, camelize(arena, name));
}

}  // namespace vtc::project
