#pragma once

#include <string_view>

#include "common/base/scan.h"
#include "common/html/tags.h"

// What each version knows about attribute names. Letter case matters.
namespace vtc::html {
namespace vue2 {

bool is_boolean_attribute(std::string_view name);
// Set to "true" or "false" and never removed, as `draggable` is.
bool is_enumerated_attribute(std::string_view name);
// Whether a binding sets a DOM property. `type` is the element's static `type` attribute.
bool must_use_property(std::string_view tag, std::string_view type, std::string_view name);

}  // namespace vue2

namespace vue3 {

bool is_boolean_attribute(std::string_view name);
// Whether `name`, which is not empty, starts with `v-` or with a shorthand's sign.
constexpr bool is_directive(std::string_view name) {
  return AnyOf<':', '@', '#', '.'>::matches(name[0]) || name.starts_with("v-");
}
bool is_known_attribute(Namespace space, std::string_view name);

}  // namespace vue3
}  // namespace vtc::html
