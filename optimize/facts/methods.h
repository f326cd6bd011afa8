// What JavaScript's own functions and methods do, told by their names.
#pragma once

#include <cstdint>

#include "common/js/ast.h"

namespace vtc::optimize {

// Each kind but `unknown` changes nothing, and gives the same result for the same input.
enum class BuiltIn : std::uint8_t {
  unknown,
  of_text,     // A method that only strings and numbers have.
  inspects,    // It gives a string, a number or a boolean, or a list of strings, and keeps nothing.
  visits,      // It hands each item to a callback, and returns none of them.
  picks,       // The same, and it returns one.
  selects,     // The same, or without a callback, and it returns a list of some.
  rearranges,  // What it returns may hold any part of its input.
};

BuiltIn built_in(const js::Call& call);

// Whether the syntax alone shows that the value is no object.
bool is_primitive_syntax(const js::Node* node);

// The file that a bundler turns into its address.
bool is_asset_request(std::string_view request);

}  // namespace vtc::optimize
