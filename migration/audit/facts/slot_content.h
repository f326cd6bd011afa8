#pragma once

#include <string_view>

#include "migration/audit/context.h"
#include "migration/audit/facts/slot_reception.h"

namespace vtc::audit {

// What a caller passes for one slot of a component, with v-slot or as loose children.
struct SlotContent {
  const Element* component = nullptr;
  const Element* holder = nullptr;  // Whose children it is: a <template> or the component.
  std::string_view name;
  List<const Node*> nodes;  // Without comments and blank text.
  bool has_comment = false;
  bool may_have_rival = false;  // Other content in the tag may be for the same slot, and one of them hides the other.
  Reception reception;

  bool is_loose() const { return holder->v_slot == nullptr; }
  bool is_scoped() const { return holder->v_slot != nullptr && holder->v_slot->parameters != nullptr; }
  // Where the child asks for the slot in a way that tells, on Vue 2, whether the content renders anything.
  project::Location test_of_content() const {
    if (!reception.tests_presence()) return {};
    if (is_loose()) return reception.test.exists() ? reception.test : reception.function_test;
    return reception.function_test.exists() ? project::Location{} : reception.test;
  }
  // Whether there are nodes, and each is a branch of a v-if chain that has no v-else.
  bool is_all_conditional() const;
};

// Empty unless the element is a component other than Vue's own. Slots with dynamic names are left out.
List<SlotContent> slot_contents(const Element& element, const Context& context);

}  // namespace vtc::audit
