#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

// An element that fills a slot through `slot`, `slot-scope` or `scope`.
struct OldSlot {
  const Element* element = nullptr;
  FixDraft* fix = nullptr;  // To v-slot; null where there is no sure way.
  std::string_view advice;  // Where there is no fix, and more to say than the rule does.
};

// Those in the content of `component`, also inside the <template> tags that only group it.
List<OldSlot> convert_old_slots(const Element& component, const Context& context);

// The component whose content the element is, through such <template> tags; null if there is none.
const Element* slot_receiver(const Element& element);

}  // namespace vtc::audit
