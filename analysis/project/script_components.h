#pragma once

#include "analysis/project/callers.h"
#include "analysis/project/filters.h"
#include "analysis/project/script/reading.h"

namespace vtc::project {

// A component whose template is an option in a script.
struct ScriptComponent {
  std::uint32_t options = 0;  // The offset of its options object.
  const Component* component = nullptr;
  List<TagUse> tags;
  FilterUses filters;
  bool may_hide_tags = false;
  bool shows_vue = false;  // Its template has a directive, so it is a component wherever it is used.
};

// Sorted by offset, in the store. Objects that have a `template` for some other library are left out.
List<ScriptComponent> read_script_components(const Module& module, const Reading& reading);

}  // namespace vtc::project
