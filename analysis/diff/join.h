#pragma once

#include "analysis/diff/meaning.h"

namespace vtc::diff {

// Pairs the nodes of the two meanings by their place in the file, and lists what differs, in source order.
List<Difference> join(const Meaning& in_v2, const Meaning& in_v3, Arena& arena);

}  // namespace vtc::diff
