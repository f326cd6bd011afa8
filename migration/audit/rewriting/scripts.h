#pragma once

#include "migration/audit/facts/child.h"

// Additions to a component's script. Each returns false, having added nothing, where there is no place for it.
namespace vtc::audit {

bool add_at(const Context& context, FixDraft& fix, const project::Component& component,
            const project::InsertionSite& site, std::string_view code);

// In the quotes that the component's script uses.
std::string_view script_string(const Context& context, const project::Component& component, std::string_view text);

// Lists all that the child emits in its `emits`. Every fix that does so makes the same edit and is in one group, with
// those that drop `.native` from its callers.
bool declare_emitted_events(const Context& context, FixDraft& fix, const Child& child);

}  // namespace vtc::audit
