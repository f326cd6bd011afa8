#pragma once

#include <string_view>

#include "analysis/source/template/nodes.h"
#include "common/html/events.h"
#include "migration/audit/subjects.h"

// The modifiers of listeners that have to do with keys.
namespace vtc::audit {

using html::is_key_event;
inline bool may_be_key_event(const Attribute& listener) {
  return listener.dynamic_argument != nullptr || is_key_event(listener.event());
}

// `.self`, `.exact` and the system keys.
bool filters_events(std::string_view modifier);
// Any modifier that has no other meaning.
bool names_key(std::string_view modifier);
// One of Vue's aliases, or a value of `KeyboardEvent.key` in kebab case.
bool is_standard_key(std::string_view modifier);

// 0 unless the modifier is a number.
int key_code_in(std::string_view modifier);
// The modifier that means that key on both versions; empty if there is none.
std::string_view key_modifier_for(int code, Arena& arena);

}  // namespace vtc::audit
