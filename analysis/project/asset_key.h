#pragma once

#include "common/base/text.h"

namespace vtc::project {

// The name in Pascal case, which all spellings of one tag or directive have in common.
inline std::string_view asset_key(std::string_view name, Arena& arena) {
  return capitalize(arena, camelize(arena, name));
}

}  // namespace vtc::project
