#pragma once

#include "migration/plan/switch.h"

namespace vtc::plan {

// Notes in the nearest vtc.yaml, or else in a new one, what the switch has erased: the whitespace mode, and the
// packages as they were. It is the switch's last step. In a file of an unusual form it may not read back.
void record_origin(Switch& move);

}  // namespace vtc::plan
