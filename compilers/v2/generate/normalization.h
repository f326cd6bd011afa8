#pragma once

#include <algorithm>
#include <cstdint>

#include "common/base/buffer.h"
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
inline bool gives_array(const Element& child) {
  return child.repeats() && !child.is_template() && !child.is_slot_outlet();
}

inline const Element* sole_loop_child(const Element& parent) {
  if (parent.children.size() != 1 || !parent.children.front()->is_element()) return nullptr;
  const Element& child = as_element(*parent.children.front());
  return gives_array(child) ? &child : nullptr;
}

// These write the argument that follows a vnode's children.
inline void append_normalization(Buffer& out, Normalization needed) {
  const bool is_needed = needed != Normalization::none;
  out.append(OptionalByte{',', is_needed}, OptionalByte{static_cast<char>('0' + static_cast<int>(needed)), is_needed});
}
inline void append_normalization_of_rows(Buffer& out, bool may_be_components) {
  out << (may_be_components ? ",1" : ",0");
}

}  // namespace vtc::v2
