#pragma once

#include <optional>

#include "common/js/ast.h"
#include "common/js/value.h"

namespace vtc::js {

// The value of an expression made of literals, operators, arrays and objects. Nothing is executed, so anything
// else gives no value: a call, a function, or a name other than `undefined`, `NaN` and `Infinity`.
std::optional<Value> fold(const Node& expression, Arena& arena);
// Parses `code` first.
std::optional<Value> fold(std::string_view code, Arena& arena);

}  // namespace vtc::js
