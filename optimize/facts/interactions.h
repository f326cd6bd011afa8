// How often a person who uses the page sets off a listener or a two-way binding. Components are told by their names.
#pragma once

#include <cstdint>

#include "analysis/source/template/template.h"

namespace vtc::optimize {

// Each includes those after it.
enum class Pace : std::uint8_t {
  any,       // Also a prop, the store or a request, of which the code does not tell how often they change.
  action,    // A click or a choice in this template.
  browsing,  // A table's paging, sorting or selection.
  constant,  // Each keystroke, move of the pointer, scroll or timer tick.
};

Pace pace_of(const source::Attribute& listener_or_model, Arena& arena);

}  // namespace vtc::optimize
