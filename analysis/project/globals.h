#pragma once

#include "analysis/project/component.h"
#include "analysis/project/custom_elements.h"

namespace vtc::project {

struct GlobalFilter {
  Location registration;
  std::string_view module;  // A file that exports the function; empty if none does.
  std::string_view exported;
  std::string_view code;  // Of a short function that needs nothing from its module; otherwise empty.
};

struct KeyCodeAlias {
  Location definition;
  int code = 0;  // 0 unless it is one number.
};

// What scripts register on Vue itself.
struct Globals {
  NameMap<Registration> components;                // By the name as it is registered.
  NameMap<const DirectiveDefinition*> directives;  // By the name as it is registered.
  NameMap<GlobalFilter> filters;
  NameMap<KeyCodeAlias> key_codes;
  bool registers_unseen_components = false;  // As a loop over `require.context` does.
  CustomElements custom_elements;
};

}  // namespace vtc::project
