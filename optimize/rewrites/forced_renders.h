// What makes a child component render again with its parent, though nothing that it is given has changed.
#pragma once

#include "optimize/proposal.h"

namespace vtc::optimize {

// A prop whose value is an object, an array or a function that is written out, or a list that a call makes.
bool makes_new_value(const Attribute& attribute);
// The same where Vue 3 has not hoisted it.
bool makes_new_value_on_vue3(const Proposer& proposer, const Attribute& attribute);
// A prop that is new in one branch of a condition, as `list || []` is, or that a function of the component builds.
bool may_make_new_value(const Proposer& proposer, const Attribute& attribute);
// An inline listener that Vue 3 could not cache, for an event that `child` does not declare. `child` may be null.
bool makes_new_listener(const Proposer& proposer, const Attribute& attribute, const project::Component* child);

// By its content, its directives or its own code, whatever its props and listeners are.
bool is_forced_on_vue2(const Proposer& proposer, const Element& tag, const project::Component* child);
bool is_forced_on_vue3(const Proposer& proposer, const Element& tag);

}  // namespace vtc::optimize
