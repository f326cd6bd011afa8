#pragma once

#include <array>

#include "analysis/project/component.h"
#include "common/base/text.h"

// How Vue finds a component, directive or filter from the name in a template.
namespace vtc::project {

// In the order in which they are tried. So `<MyField>` never finds `my-field`.
using Spellings = std::array<std::string_view, 3>;

inline Spellings spellings_of(std::string_view name, Arena& arena) {
  const std::string_view camel = camelize(arena, name);
  return {name, camel, capitalize(arena, camel)};
}

struct AssetPlace {
  std::string_view spelling;  // Empty if nothing is registered.
  bool is_global = false;
};

// Vue 2 tries every spelling among the component's own names, and then each among those of its mixins and the global
// ones together. Vue 3 tries every spelling in the component and its mixins, and then among the global ones.
template <class Local, class Global>
AssetPlace find_asset(const Spellings& spellings, const Component& component, NameMap<Local> Component::*table,
                      const NameMap<Global>& globals, int vue_major = 2) {
  for (const std::string_view spelling : spellings) {
    if (vue_major >= 3 ? component.find(table, spelling) != nullptr : (component.*table).contains(spelling))
      return {spelling};
  }
  for (const std::string_view spelling : spellings) {
    if (component.find(table, spelling) != nullptr) return {spelling};
    if (globals.contains(spelling)) return {spelling, true};
  }
  return {};
}

}  // namespace vtc::project
