#pragma once

#include <cstdint>
#include <string_view>

#include "common/base/span.h"

namespace vtc {

enum class StaticReason : std::uint8_t {
  none,  // Hoisted, or inside a node that is.
  interpolation,
  binding,
  dynamic_keys,
  dom_prop,
  listener,
  directive,
  condition,
  loop,
  key,
  ref,
  own_cache,
  component,
  slot_outlet,
  slot_content,
  template_tag,
  foreign_namespace,
  child,
  too_small,  // Static, but a text or an element with at most one text in it: Vue 2 does not hoist these.
  block_root,
  setup_constant,
};

// What keeps a node from being hoisted or cached.
struct Obstacle {
  StaticReason reason = StaticReason::none;
  Span span;  // The attribute, tag or text at fault. For `child`, whatever stops that child.
};

// The reason's name in reports, such as `dom-prop`.
constexpr std::string_view code_of(StaticReason reason) {
  constexpr std::string_view codes[] = {
      "",          "interpolation", "binding",       "dynamic-keys", "dom-prop",  "listener",
      "directive", "condition",     "loop",          "key",          "ref",       "own-cache",
      "component", "slot-outlet",   "slot-content",  "template",     "namespace", "child",
      "too-small", "block-root",    "setup-constant"};
  return codes[static_cast<std::size_t>(reason)];
}

}  // namespace vtc
