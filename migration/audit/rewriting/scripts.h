#pragma once

#include "migration/audit/facts/child.h"

namespace vtc::audit {

// Lists all that the child emits in its `emits`. Every fix that does so makes the same edit and is in one group, with
// those that drop `.native` from its callers. Returns false, having added nothing, where there is no place for it.
bool declare_emitted_events(const Context& context, FixDraft& fix, const Child& child);

}  // namespace vtc::audit
