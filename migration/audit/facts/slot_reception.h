#pragma once

#include <string_view>

#include "migration/audit/context.h"

namespace vtc::audit {

// What the component behind a tag does with one slot, together with those that it forwards the slot to.
struct Reception {
  // From the best known to the least.
  enum class Source : std::uint8_t {
    seen,
    partly_seen,  // It has a mixin that was not found, or only its name suggests which component it is.
    library,      // Of the catalogue, whose rules report what became of the slot.
    unseen,
    computed,  // An `is` that may give anything.
    element,   // An `is` that gives a native element at times.
  };

  Source source = Source::seen;
  project::Location test;           // Of `$slots.name`.
  project::Location own_test;       // The same, in the component itself.
  project::Location function_test;  // Of `$scopedSlots.name`.
  project::Location fallback;
  project::Location whitespace_outlet;
  bool is_outlet_in_pre = false;
  project::SlotReading reading;
  bool tests_any_slot = false;  // Under a name that is computed.
  bool forwards_out_of_sight = false;
  bool has_template = true;
  bool takes_slot = false;  // It has an outlet for the slot, or reads it.

  bool has_source() const { return source <= Source::partly_seen; }
  bool is_all_seen() const { return source == Source::seen && !forwards_out_of_sight; }
  bool tests_presence() const { return reading.may_test; }
};

// An empty `name` asks about all slots at once.
Reception reception_of(const Element& component, std::string_view name, const Context& context);

// Whether the application tells Vue that the tag is a web component, whose slots are the browser's.
bool is_custom_element(const Element& element, const Context& context);

// How the callers fill this slot of the file's own component, all taken together.
project::FunctionSlot given_as_function(std::string_view name, const Context& context);

}  // namespace vtc::audit
