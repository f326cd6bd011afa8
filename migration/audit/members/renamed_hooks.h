#pragma once

#include "migration/audit/script_subjects.h"

// `beforeDestroy` and `destroyed`.
namespace vtc::audit::members {

void check_renamed_hook(const Option& option, Context& context);
// Code that calls such a hook itself, as in `base.destroyed.call(this)`.
void check_renamed_hook_use(const js::Member& access, Context& context);

}  // namespace vtc::audit::members
