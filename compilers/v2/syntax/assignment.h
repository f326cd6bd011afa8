#pragma once

#include <string_view>

#include "common/base/arena.h"
#include "compilers/v2/ast.h"

namespace vtc::v2 {

// Code that stores `value` in `target`. A property goes through `$set`, so that a new one becomes reactive.
std::string_view assignment_code(Arena& arena, std::string_view target, std::string_view value);

// Vue 2 reports faults of any v-model at the one without modifiers, if the element has it.
inline Span model_span(const Element& element, Span own) {
  const Attribute* const bare = element.attribute(Special::v_model);
  return bare != nullptr ? bare->span : own;
}

}  // namespace vtc::v2
