#pragma once

#include <string_view>

namespace vtc::v2 {

// Whether `return CODE` is surely valid, judged in one pass that builds nothing. It knows the everyday part of
// JavaScript: names, literals, members, calls, arrays, objects and the usual operators. False means "ask the parser".
bool is_common_expression(std::string_view code);

// The same for the name of a variable.
bool is_common_name(std::string_view code);

}  // namespace vtc::v2
