#pragma once

#include "analysis/source/template/nodes.h"

namespace vtc::source {

// Adds the names used in `syntax`, which may be null, to the expression's references.
void add_references(Expression& expression, const js::Node* syntax, Arena& arena);

}  // namespace vtc::source
