#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

// Whether the parent's listeners reach the element of this `v-on="$listeners"` on Vue 3 without it.
bool listeners_still_arrive(const Attribute& spread, const Context& context);

// One fix for all such spreads of a template; none if one of them cannot be replaced.
std::optional<FixDraft> replace_listener_spreads(const List<const Attribute*>& spreads, const Context& context);

}  // namespace vtc::audit
