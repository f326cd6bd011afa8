#pragma once

#include <cstdint>

#include "common/js/scopes.h"

namespace vtc::audit {

// What a script takes one member of `$slots` or `$scopedSlots` for.
enum class SlotTakenFor : std::uint8_t {
  either,    // It only tests the slot, or nothing shows.
  function,  // It calls the slot.
  content,   // It returns the slot or passes it on, as Vue 2 code does with nodes and Vue 3 code with functions.
  array,     // It counts, indexes or spreads the slot.
};

// Follows the value through conditions and variables.
SlotTakenFor slot_taken_for(const js::Node* slot, const js::Scopes& scopes);

}  // namespace vtc::audit
