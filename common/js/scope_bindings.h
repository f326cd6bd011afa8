#pragma once

#include "common/js/ast.h"

namespace vtc::js {

// Appends the names that Vue 3 takes `node` to bind for everything below it.
void append_scope_bindings(const Node& node, List<const Identifier*>& out, Arena& arena);

}  // namespace vtc::js
