#pragma once

#include "migration/plan/switch.h"

namespace vtc::plan {

// Notes in the nearest vtc.yaml, or else in a new one, what the switch has erased: the whitespace mode, and the
// packages as they were. It is the switch's last step. Returns false if the file's form leaves no place for it.
bool record_origin(Switch& move);

}  // namespace vtc::plan
