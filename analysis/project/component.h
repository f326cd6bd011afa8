#pragma once

#include <string_view>

#include "common/base/name_map.h"
#include "common/base/span.h"

namespace vtc::project {

// What a component does with one of its slots. Spans are in its file, and empty where it does no such thing.
struct SlotUse {
  Span read_from_slots;         // `$slots.name`, in the template or a script.
  Span read_from_scoped_slots;  // `$scopedSlots.name`.
  Span fallback;                // The start tag of a <slot> that has content.
  bool passes_props = false;
};

// What the audit keeps of a component, with its mixins and what it extends.
struct Component {
  std::string_view file;
  bool is_fully_known = false;  // It has a script, and every mixin and spread in that was followed.
  NameMap<Span> members;        // Props, data, computed values, methods and injections.
  NameMap<Span> filters;        // Those of its own `filters` option.
  NameMap<SlotUse> slots;
};

}  // namespace vtc::project
