#pragma once

#include <vector>

#include "migration/audit/audit.h"

namespace vtc::output {

// For a format that has room for only some: by severity, the certain ones first, and otherwise in the report's order.
std::vector<const audit::Finding*> worst_first(const audit::Report& report);

}  // namespace vtc::output
