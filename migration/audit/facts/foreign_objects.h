#pragma once

#include <cstdint>

#include "migration/audit/script_subjects.h"

namespace vtc::audit {

// How an object takes to being used through a proxy.
enum class Fragility : std::uint8_t {
  none,      // It is plain data, or something that Vue leaves alone.
  possible,  // A library has made it, or its class hands `this` to other code.
  certain,   // It has private fields, is a key of a WeakMap, or comes from a library that is known to fail.
};

Fragility fragility_of(const js::Node* value, const Context& context);

}  // namespace vtc::audit
