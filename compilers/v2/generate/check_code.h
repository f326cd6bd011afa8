#pragma once

#include "common/base/diagnostic.h"
#include "compilers/v2/ast.h"

namespace vtc::v2 {

// Reports the template's JavaScript that does not parse. Like Vue 2, it follows `children` alone, and so passes over
// v-else branches and scoped slots.
void check_code(const Element& root, Arena& arena, Diagnostics& diagnostics);
void check_code(const Text& text, Arena& arena, Diagnostics& diagnostics);

}  // namespace vtc::v2
