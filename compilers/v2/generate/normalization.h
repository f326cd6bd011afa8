#pragma once

#include <algorithm>
#include <cstdint>

#include "compilers/v2/ast.h"

namespace vtc::v2 {

// How much flattening the runtime must do on a list of children. The values are Vue 2's own.
enum class Normalization : std::uint8_t { none, one_level, full };

inline Normalization normalization_for(const Element& child) {
  if (child.loop != nullptr || child.is_template() || child.is_slot_outlet()) return Normalization::full;
  return static_cast<Normalization>(child.may_be_component());
}

inline Normalization normalization_with_branches(const Element& child) {
  Normalization needed = normalization_for(child);
  for (const Branch& branch : child.branches) needed = std::max(needed, normalization_for(*branch.element));
  return needed;
}

inline Normalization normalization_of_children(const Element& parent) {
  Normalization needed = Normalization::none;
  for (const Node* const child : parent.children) {
    if (child->is_element()) needed = std::max(needed, normalization_with_branches(as_element(*child)));
  }
  return needed;
}

// A loop gives an array already, so if it is the only child it gets no other.
inline const Element* sole_loop_child(const Element& parent) {
  if (parent.children.size() != 1 || !parent.children.front()->is_element()) return nullptr;
  const Element& child = as_element(*parent.children.front());
  return child.repeats() && !child.is_template() && !child.is_slot_outlet() ? &child : nullptr;
}

}  // namespace vtc::v2
