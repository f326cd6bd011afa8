#pragma once

#include <cstdint>

#include "analysis/project/script/evaluator.h"

namespace vtc::project {

// An options object or a class that defines a component, a mixin or an application's root.
struct Definition {
  enum class Role : std::uint8_t {
    component,  // Also one that is known only by its shape.
    mixin,      // In `mixins`, `extends` or `Vue.mixin`.
    root,       // Given to `new Vue` or `createApp`.
  };

  const js::Node* node = nullptr;
  Value options;  // The object itself, or the argument of the class's decorator; unknown if a class has none.
  Role role = Role::component;
  bool is_default_export = false;  // Of a .vue file, so the file's template is its own.
  bool is_certain = true;          // False if only its shape speaks for it.

  bool is_class() const { return js::as<js::Class>(node) != nullptr; }
};

// A definition of this module that the project has seen another file use.
struct UsedDefinition {
  std::uint32_t offset = 0;
  Definition::Role role = Definition::Role::component;
};

// All those that a module holds, in source order.
List<Definition> find_definitions(const Module& module, const List<UsedDefinition>& used, Evaluator& evaluator,
                                  Arena& arena);

}  // namespace vtc::project
