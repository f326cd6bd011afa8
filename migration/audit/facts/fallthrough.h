#pragma once

#include "migration/audit/facts/child.h"

namespace vtc::audit {

enum class Likelihood : std::uint8_t { unlikely, possible, certain };

// Where Vue 3 takes a listener that is put on a component. One that is not declared goes on to the component's root,
// and from a root that is a component on to that one's root.
struct Fallthrough {
  enum class End : std::uint8_t {
    element,    // The root element in the page.
    declared,   // `last` keeps it.
    elsewhere,  // `last` does not inherit attributes, and hands `$attrs` to something below its root.
    dropped,    // `last` does not inherit attributes, and does nothing with them.
    unseen,     // A component or render function that cannot be read.
  };

  End end = End::unseen;
  const project::Component* last = nullptr;
  const project::Component* emitter = nullptr;  // The first on the way that emits the event.
  bool inner_root_emits = false;                // A component at the root emits it too, or is listened to for it.
  Likelihood dom_event = Likelihood::unlikely;  // That a DOM event of this name arrives at the end.
  bool is_certain = true;                       // Every component on the way is fully known.
};

// The child's source must have been found.
Fallthrough follow_listener(const Child& child, std::string_view event, const Context& context);

}  // namespace vtc::audit
