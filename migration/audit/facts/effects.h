#pragma once

#include "common/js/ast.h"

namespace vtc::audit {

// Whether evaluating the code once more, or once less, changes nothing: it assigns nothing, and calls only the methods
// of arrays and strings that search. False for null.
bool is_repeatable(const js::Node* code, Arena& arena);

}  // namespace vtc::audit
