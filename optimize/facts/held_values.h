// What kind of value a component's member holds, whether or not it changes.
#pragma once

#include "optimize/facts/component_code.h"

namespace vtc::optimize {

// Where a data member or a variable of `setup` starts.
struct Origin {
  Value value;             // What `ref` and the like are given, or else all of it. Unknown for any other member.
  std::string_view maker;  // The function of Vue's that makes it, if any.

  bool is_ref() const;
};

Origin origin_of(const Value& initialiser, project::Evaluator& evaluator);
Origin origin_of(std::string_view member, const ComponentCode& code);

// The function behind a computed property or a computed ref; without a node for any other member.
Value getter_of(std::string_view member, const ComponentCode& code);
// The method, or the function of `setup`, that the component writes out under this name; without a node otherwise.
Value function_of(std::string_view member, const ComponentCode& code);

// The expressions that stand for the member's value, which for a ref in a script is `name.value`.
List<Site> uses_of_value(std::string_view member, const ComponentCode& code);

// Whether it can only be a string, a number or a boolean: by a prop's type, or by all that the component gives it.
bool holds_primitive(std::string_view member, const ComponentCode& code);
// The same for an array.
bool holds_array(std::string_view member, const ComponentCode& code);

}  // namespace vtc::optimize
