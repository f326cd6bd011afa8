#pragma once

#include "compilers/v2/ast.h"

namespace vtc::v2 {

// What makes the element dynamic whatever its children are.
Obstacle own_obstacle(const Element& element);

// A component may change the nodes that it is given, so they are never shared between renders.
inline bool has_examined_content(const Element& element) {
  return element.is_reserved_tag || element.is_slot_outlet() || element.attribute(Special::inline_template) != nullptr;
}

}  // namespace vtc::v2
