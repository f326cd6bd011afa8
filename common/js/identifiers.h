#pragma once

#include "common/js/ast.h"

namespace vtc::js {

// One identifier, classified by Vue 3's scope rules. Those are not quite JavaScript's: a declaration at the top of a
// program binds nothing, nor does the name of a function expression.
struct IdentifierUse {
  const Identifier* node = nullptr;
  const Node* parent = nullptr;
  bool is_reference = false;
  bool is_local = false;      // Bound inside the code itself. Template variables are the caller's to add.
  bool is_shorthand = false;  // The value in `{ a }`.
  bool is_assigned = false;   // The left side of `parent`, a Binary.
  bool is_updated = false;    // The argument of `parent`, a Unary.
  bool is_destructured = false;
  bool is_in_new = false;             // Under a `new`, with nothing but member accesses in between.
  bool is_in_call_or_member = false;  // `parent` is a call, a `new` or a member access, and not in an optional chain.
};

struct Identifiers {
  // In source order. Property names after a dot are here; the plain keys of objects and anything in a type are not.
  List<IdentifierUse> uses;
  // What the root binds, such as the parameters of Goal::arrow_parameters, without repeats.
  List<std::string_view> root_bindings;
};

Identifiers find_identifiers(const Node& root, Arena& arena);

}  // namespace vtc::js
