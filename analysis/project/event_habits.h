#pragma once

#include <string_view>

#include "analysis/project/store.h"

namespace vtc::project {

// How code calls `$on`, `$once` and `$off`. A bus is passed around too freely to be followed to all its users, so what
// replaces it serves every such call in the application.
struct EventHabits {
  NameMap<bool> sources;        // The word before each call, such as `$bus`.
  bool has_rare_forms = false;  // A list of events, `$off()` of everything, a chain, or a listener with a `this`.

  void add(const EventHabits& other, Arena& arena);
};

// It only searches the text, so a script that does nothing else of note need not be parsed.
EventHabits read_event_habits(std::string_view source, Store& store);

}  // namespace vtc::project
