#pragma once

#include <cstdint>
#include <string_view>

#include "migration/audit/facts/own_members.h"

namespace vtc::audit {

// Whether a watched value gains or loses items in place, which Vue 2's watchers notice and Vue 3's do not.
enum class ChangeInPlace : std::uint8_t {
  none,
  conceivable,  // It is an array, but no code in sight changes it.
  likely,       // Other code changes an array of that name, or a key that is set may be new.
  seen,
};

// `path` is as in the `watch` option. `handler` is the function, if that is in sight.
ChangeInPlace change_in_place(std::string_view path, const js::Node* handler, const Definition& definition,
                              const OwnMembers& members, const Context& context);

}  // namespace vtc::audit
