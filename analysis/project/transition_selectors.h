#pragma once

#include "analysis/project/component.h"
#include "analysis/project/store.h"

namespace vtc::project {

// A selector with a class such as `.fade-enter` or `.fade-leave`, which Vue 3 calls `-from`, in a stylesheet that does
// not have the new name too.
struct TransitionSelector {
  std::string_view transition;  // `fade`.
  std::string_view phase;       // `enter` or `leave`.
  Location place;               // Of the first class of that name in the stylesheet.
  std::string_view renamed;     // The whole selector with the new class; empty if it cannot stand beside the old one.
  std::uint32_t selector_end = 0;
  bool is_scoped = false;
  bool has_active_class = false;  // The stylesheet also has `.fade-enter-active` or `.fade-leave-active`.
};

inline bool by_transition(const TransitionSelector& left, const TransitionSelector& right) {
  return left.transition < right.transition;
}

// `sheet` is a range of `source` in CSS, Sass, Less or Stylus. What is added is in the store.
void add_transition_selectors(std::string_view source, Location sheet, bool is_scoped, List<TransitionSelector>& out,
                              Store& store, Arena& scratch);

}  // namespace vtc::project
