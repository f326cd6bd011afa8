#pragma once

#include "analysis/explain/compiled.h"
#include "analysis/optimize/proposal.h"

namespace vtc::optimize {

// Compiles the file as the proposal leaves it, and fills in the result and the counts. False if that adds an error.
bool price(Proposal& proposal, const explain::Compiled& original, const explain::Settings& settings, Arena& arena);

}  // namespace vtc::optimize
