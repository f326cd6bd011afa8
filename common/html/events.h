#pragma once

#include <string_view>

namespace vtc::html {

// Whether browsers send elements an event of this name. Letter case matters.
bool is_dom_event(std::string_view name);

// The events on which Vue 3 tests a listener's key modifiers.
inline constexpr std::string_view key_events[] = {"keydown", "keyup", "keypress"};
bool is_key_event(std::string_view name);

}  // namespace vtc::html
