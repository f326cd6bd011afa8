#pragma once

#include <string_view>

#include "analysis/project/component.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// What a caller passes for one slot of a component, with v-slot or as loose children.
struct SlotContent {
  const Element* component = nullptr;
  const Element* holder = nullptr;  // Whose children it is: a <template> or the component.
  std::string_view name;
  List<const Node*> nodes;  // Without comments and blank text.
  bool has_comment = false;
  bool is_child_known = false;
  bool child_has_template = false;        // A render function also reads `$slots` just to render them.
  const project::SlotUse* use = nullptr;  // Null if the child is unknown or does nothing special with the slot.
  std::string_view child_file;

  bool is_scoped() const { return holder->v_slot != nullptr && holder->v_slot->parameters != nullptr; }
  bool is_tested_by_child() const { return use != nullptr && !use->read_from_slots.empty(); }
  // Whether there are nodes, and each is a branch of a v-if chain that has no v-else.
  bool is_all_conditional() const;
};

// Empty unless the element is a component other than Vue's own. Slots with dynamic names are left out.
List<SlotContent> slot_contents(const Element& element, const Context& context);

}  // namespace vtc::audit
