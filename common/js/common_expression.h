#pragma once

#include <string_view>

#include "common/base/list.h"
#include "common/base/span.h"

// One pass, with no tree, over the everyday part of JavaScript: names, literals, members, calls, arrays, objects and
// the usual operators. Nearly all that templates hold is of this kind. For the rest the answer is "ask the parser".
namespace vtc::js {

struct CommonName {
  enum class Role : std::uint8_t { variable, shorthand, member, member_in_optional_chain };

  Span span;
  Role role;

  bool is_variable() const { return role == Role::variable || role == Role::shorthand; }
};

struct CommonExpression {
  List<CommonName> names;  // Those that `find_identifiers` would list.
  bool is_path = false;    // As the function of that name says.
};

// Null unless `(CODE)` is surely valid, and means the same in JavaScript and in TypeScript.
const CommonExpression* read_common_expression(std::string_view code, Arena& arena);
// The same, in the memory of an earlier result.
bool read_common_expression(std::string_view code, CommonExpression& result, Arena& arena);

// Whether `return CODE` is surely valid.
bool is_common_expression(std::string_view code);
// The same for the name of a variable.
bool is_common_name(std::string_view code);

}  // namespace vtc::js
