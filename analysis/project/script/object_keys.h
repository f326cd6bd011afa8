// The keys of an object that is written out, as `v-bind`, `:class` and `:style` take them.
#pragma once

#include <functional>
#include <optional>

#include "analysis/project/script/evaluator.h"

namespace vtc::project {

using Keys = List<std::string_view>;

// Adds the keys of what a name, an access or a call stands for, or nodes that hold them. False if they are unknown.
using KeyFollower = std::function<bool(const js::Node& node, Keys& keys, List<const js::Node*>& pending)>;

// All keys that the value can have, through conditions, arrays and spreads; a string counts as one key. None if any is
// unknown, or there are very many.
std::optional<Keys> keys_of(const js::Node* value, const KeyFollower& follow, Arena& arena);

// The same for a value in a script or, if that is a function, for all that it returns.
std::optional<Keys> keys_in_script(const Value& value, Arena& arena);

}  // namespace vtc::project
