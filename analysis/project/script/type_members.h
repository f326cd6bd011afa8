#pragma once

#include <string_view>

#include "common/base/list.h"

namespace vtc::project {

struct TypeMembers {
  List<std::string_view> names;
  bool is_complete = false;  // The type is one object type that extends nothing.
};

// The keys of an object type or its declaration, and the events of call signatures such as `(name: 'save'): void`.
TypeMembers type_members(std::string_view type, Arena& arena);

}  // namespace vtc::project
