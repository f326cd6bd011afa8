// Listeners that emit an element's event as the component's own. With them and `emits`, the code itself says which
// listeners are meant to reach the element, as `$listeners` and `.native` did.
#pragma once

#include "migration/audit/context.h"
#include "migration/audit/facts/child.h"

namespace vtc::audit {

// `element` is in the template of `module`. The relay runs after the element's own listeners.
void add_relay(const Context& context, FixDraft& fix, const project::Module& module, const Element& element,
               std::string_view event, std::string_view modifier = {});

// Has the child emit from its root the events that its callers hear with `.native`, if `event` can be one of them.
bool relay_native_events(const Context& context, FixDraft& fix, const Child& child, std::string_view event);

// Whether it is a .vue file whose `markup()` is all of its template.
bool shows_own_template(const project::Module& module);

}  // namespace vtc::audit
