#pragma once

#include <string_view>

#include "common/base/buffer.h"
#include "compilers/v2/ast.h"

// The code around the content of a <slot> and of a scoped slot.
namespace vtc::v2 {

inline constexpr std::string_view start_of_fallback = ",function(){return ";
inline constexpr std::string_view start_of_scoped_slots = "scopedSlots:_u([";

void open_slot_outlet(Buffer& out, const Element& outlet);
void close_slot_outlet(Buffer& out, const Element& outlet, bool has_fallback, Arena& arena);

void open_scoped_slot(Buffer& out, const Element& content);
void close_scoped_slot(Buffer& out, const Element& content);
// Ends the field whose list of slots began at `list_start`. A slot may change if it comes and goes or holds a <slot>.
void close_scoped_slots(Buffer& out, std::size_t list_start, const Element& component, bool has_slot_that_may_change);

// With slot-scope, v-if is tested inside the slot; with v-slot it decides whether there is one.
inline bool tests_inside_slot(const Element& content) { return !content.attribute_value(Special::slot_scope).empty(); }

inline bool may_come_and_go(const Element& content) {
  return content.has_dynamic_slot_target || content.if_condition != nullptr || content.repeats();
}

}  // namespace vtc::v2
