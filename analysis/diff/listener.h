#pragma once

#include <string_view>

#include "analysis/diff/meaning.h"

namespace vtc::diff {

// A listener as it was written. What it hears is decided by each version's compiler and runtime together.
struct Listener {
  enum class Target : std::uint8_t { element, built_in_component, component };

  Target target = Target::element;
  std::string_view event;  // In brackets if it is dynamic.
  v2::Modifiers modifiers;
  std::string_view code;
  bool is_function = false;  // This version calls the code's value, as opposed to running it as a statement.
};

// How the fact ends where the code is no function.
inline constexpr std::string_view runs_statement = ", and runs the statement";

Fact vue2_listener(Arena& arena, const Listener& listener);
Fact vue3_listener(Arena& arena, const Listener& listener);

}  // namespace vtc::diff
