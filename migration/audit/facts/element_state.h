#pragma once

#include <algorithm>

#include "analysis/source/template/nodes.h"
#include "common/base/name_table.h"
#include "migration/audit/subjects.h"

// What is lost when an element is made anew: typed text, focus, playback, a component's data.
namespace vtc::audit {

inline bool holds_state(const Element& element) {
  static constexpr NameTable tags{{"audio", "canvas", "details", "iframe", "input", "select", "textarea", "video"}};
  return element.is_component() || tags.contains(element.tag) || element.find("contenteditable") != nullptr;
}

// A tree of more than `budget` nodes is taken to, so that asking at each level of a deep one stays linear.
inline bool may_contain_state(const Element& element, std::size_t& budget) {
  if (holds_state(element) || element.is_slot_outlet() || element.children.size() > budget) return true;
  budget -= element.children.size();
  return std::any_of(element.children.begin(), element.children.end(), [&](const Node* node) {
    const Element* const child = as_element(node);
    return child != nullptr && may_contain_state(*child, budget);
  });
}

inline bool may_contain_state(const Element& element) {
  std::size_t budget = 200;
  return may_contain_state(element, budget);
}

}  // namespace vtc::audit
