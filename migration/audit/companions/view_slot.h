#pragma once

#include "migration/audit/context.h"

// What stood around a <router-view> goes into its slot.
namespace vtc::audit {

// A <router-view> that does not use its slot yet.
inline bool is_plain_view(const Element& element) {
  return element.is_component() && element.is_named("router-view") && element.v_slot == nullptr;
}

// <transition>, or a component that is named like a kind of one, such as <v-fade-transition>.
bool is_transition_like(const Element* element);
// The <keep-alive>, or a component that is named like one, among the wrappers right around the view; null if there is
// none.
const Element* keeper_of(const Element& view);

// Gives the draft its fix, if there can be one. A view without wrappers becomes the content of its own slot.
void move_wrappers_into_slot(const Element& view, Draft& draft, Context& context);

}  // namespace vtc::audit
