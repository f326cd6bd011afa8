#pragma once

#include <string_view>

#include "analysis/project/callers.h"
#include "analysis/project/component.h"
#include "analysis/project/store.h"
#include "analysis/source/template/nodes.h"
#include "common/js/scopes.h"

// What a component's code and template do with slots.
namespace vtc::project {

// One use of `$slots` or `$scopedSlots`.
struct SlotAccess {
  std::string_view name = any_slot;
  Span span;
  bool sees_functions = false;  // As `$scopedSlots` does, and code that calls the slot or tests it with `in`.
  SlotReading reading{.may_test = true};
};

SlotAccess slot_access(const source::Reference& holder);
// `holder` is `this.$slots`, or the property that takes it out of `this`.
SlotAccess slot_access(const js::Node& holder, bool is_scoped_slots, const js::Scopes& scopes);

// Whether this call, or this function as an object's `setup`, gets at the slots without the instance.
bool takes_setup_slots(const js::Node& node);

// The slot that content is for; empty if its name is computed.
std::string_view picked_slot(const source::Element& content);
bool passes_slot_props(const source::Element& outlet);
// The table grows in `arena`, and the texts of its values go into `store`.
void read_slot_outlet(const source::Element& outlet, NameMap<SlotUse>& slots, Store& store, Arena& arena);

// Those that a component's tag fills.
List<FunctionSlot> slots_given_as_functions(const source::Element& component, Arena& arena);

}  // namespace vtc::project
