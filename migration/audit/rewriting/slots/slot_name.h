#pragma once

#include <string_view>

#include "migration/audit/rewriting/slots/pieces.h"

namespace vtc::audit {

// What follows `#` to name the slot that the element's `slot` attribute names. Empty if no attribute name can say it.
std::string_view v_slot_argument(const Element& element, const Context& context);

// Whether a piece without a scope has a computed name that is null, or that other content has too. Vue 2 then takes the
// default slot, or adds the contents up; v-slot does neither.
enum class NameClash : std::uint8_t { none, possible, seen };
NameClash name_clash(const Element& piece, const SlotPieces& pieces);

}  // namespace vtc::audit
