#pragma once

#include "migration/audit/facts/own_members.h"

// Objects that code can reach both under a name of their own and, as a proxy, through an instance's data.
namespace vtc::audit {

struct HeldObject {
  const js::Node* mention = nullptr;  // Where it is put into the data.
  Value literal;                      // It, or the array that it is an item of; unknown if no literal is in sight.
  const js::Declaration* variable = nullptr;  // Null for what a `new` makes on the spot.
};

List<HeldObject> held_objects(const Definition& definition, const Context& context);

// The class of a `new` expression, if the project defines it; otherwise unknown.
Value own_class_of(const Value& creation, const Context& context);

// The literal, or the `new` of such a class, that a name or a path stands for, or picks an item of; unknown for
// anything else, and for a frozen one.
Value named_literal(const js::Node* node, const Context& context);

// Makes the literal itself a proxy, so that both ways lead to the same.
void make_reactive(const Value& literal, Draft& draft, const Context& context);

}  // namespace vtc::audit
