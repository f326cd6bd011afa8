#pragma once

#include <vector>

#include "migration/plan/plan.h"

namespace vtc::plan {

// In order. Each command runs from the working folder.
std::vector<Step> next_steps(const Plan& plan);

}  // namespace vtc::plan
