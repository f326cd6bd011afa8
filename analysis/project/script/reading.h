#pragma once

#include <optional>

#include "analysis/project/component.h"
#include "analysis/project/script/definition_finder.h"
#include "analysis/project/store.h"

namespace vtc::project {

// A definition that the file being read uses as a component or a mixin, and that may lie in another.
struct DefinitionUse {
  std::string_view file;
  UsedDefinition definition;
};

// The summary of a mixin or a base class.
struct SharedBase {
  const Component* summary = nullptr;
  bool is_tangled = false;      // It has too many bases of its own to follow.
  bool is_provisional = false;  // A cycle or the limit made it depend on where the reading began, so it is not shared.
};

// All that one worker has read, in its store, by place and application.
using SharedBases = NameMap<std::optional<SharedBase>>;

// What reading one file works with. `scratch` is rewound after it.
struct Reading {
  Evaluator& evaluator;
  Store& store;
  Arena& scratch;
  SharedBases& bases;
  List<DefinitionUse>& uses;  // In the store.
  bool is_nested = false;     // Within a registration, whose own registrations are not followed.

  Location location(const Module& module, Span span) const { return {store.keep(module.path), span}; }
  Reading nested() const { return {evaluator, store, scratch, bases, uses, true}; }
};

}  // namespace vtc::project
