#pragma once

#include "migration/audit/script_subjects.h"

namespace vtc::audit::members {

// Puts in the place of an instance that only carries events or state an object with the same members, so that none of
// its users has to change. `options` is null where it has none.
void replace_bus(const js::Node& instance, const js::Node* options, FixDraft& fix, const Context& context);

}  // namespace vtc::audit::members
