#pragma once

#include <string_view>

#include "common/base/name_map.h"

namespace vtc::project {

struct Component;

// A slot that is filled so that Vue 2 may have it in `$scopedSlots` and not in `$slots`.
struct FunctionSlot {
  std::string_view name;
  bool is_scoped = false;
  bool may_be_empty = false;
};

// A component tag of a template, once however often it occurs.
struct TagUse {
  std::string_view tag;
  bool passes_class = false;
  List<FunctionSlot> function_slots;
  bool has_model = false;
  bool has_ref = false;
  bool has_spread = false;               // An object or a computed name, for `v-bind` or `v-on`.
  bool has_listener_option = false;      // `.capture` or `.passive`.
  List<std::string_view> props;          // The names that a computed tag sets, as written.
  List<std::string_view> events;         // Those that it listens to as the component's own.
  List<std::string_view> native_events;  // Those that it listens to with `.native`.
};

struct Caller {
  std::string_view file;
  const TagUse* use = nullptr;
  bool is_audited = false;
  const Component* component = nullptr;  // The one whose template it is.
};

// The templates that use one component.
struct Callers {
  List<Caller> all;
  bool some_are_unaudited = false;  // They lie outside the given paths, or in a template that was not read.
  bool pass_class = false;          // Or `style`.
  bool use_model = false;
  bool give_ref = false;
  bool use_spread = false;
  bool use_listener_option = false;
  NameMap<bool> events;  // With that of `v-model`.
  NameMap<bool> native_events;
  NameMap<FunctionSlot> function_slots;
};

}  // namespace vtc::project
