// The edits to the places where filters are defined. See filter_calls.h.
#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

// False, with no edit made, if the entries cannot become methods.
bool move_filters_to_methods(const js::Property& option, const Context& context, FixDraft& fix);

// Replaces calls of `Vue.filter` whose statements follow each other with one assignment to `$filters`. One call may
// also stand anywhere that its result is not used.
void assign_shared_filters(const List<const js::Call*>& calls, const Context& context, FixDraft& fix);

// `Vue.prototype.$filters`, for this call of `Vue.filter`.
std::string_view shared_filters_of(const js::Call& call, const Context& context);

}  // namespace vtc::audit
