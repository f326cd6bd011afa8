#pragma once

#include <cstdint>
#include <string_view>

#include "compilers/v3/ast.h"

namespace vtc::v3 {

enum class EventKind : std::uint8_t { keyboard, other, unknown };

// `key` is a prop's name, such as `onKeyup`.
EventKind event_kind_of(std::string_view key);

// Each is empty if no modifier is of its kind.
struct EventModifiers {
  std::string_view guards;  // The array that `withModifiers` takes.
  std::string_view keys;    // The one that `withKeys` takes.
  std::string_view suffix;  // Of the prop's name, such as `Once`.
};

EventModifiers sort_modifiers(const List<Modifier>& modifiers, EventKind kind, Arena& arena);

}  // namespace vtc::v3
