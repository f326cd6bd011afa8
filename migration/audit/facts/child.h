#pragma once

#include <optional>

#include "analysis/project/project.h"
#include "migration/audit/context.h"

namespace vtc::audit {

// The component behind a tag, as far as the project tells.
struct Child {
  const project::Component* component = nullptr;  // Null if its source was not found.
  std::string_view tag;                           // As the message names it.
  std::string_view group;                         // The same for every spelling of the tag.
  bool is_guess = false;

  // Whether something that the summary lacks is surely not there.
  bool is_fully_known() const { return component != nullptr && !is_guess && component->is_fully_known; }
};

// None for an element, and for the components of Vue itself.
std::optional<Child> child_of(const Element& element, const Context& context);

// Whether the component keeps a listener for itself, by `emits` or by a prop such as `onSave`.
bool declares_event(const project::Component& component, std::string_view event, Arena& arena);
// Whether it takes what Vue 3's `v-model` with this argument, if any, passes, and answers as that expects.
bool takes_vue3_model(const project::Component& component, std::string_view argument, Arena& arena);
// None unless the component emits it.
std::optional<project::Event> emitted_event(const project::Component& component, std::string_view event);
// `onSaveAll` for `save-all`.
std::string_view listener_prop(std::string_view event, Arena& arena);

}  // namespace vtc::audit
