#pragma once

#include "analysis/project/custom_elements.h"
#include "analysis/project/script/reading.h"

namespace vtc::project {

// Adds the tags that this node of a script declares to be web components, if it is such a declaration.
void read_custom_elements(const Value& node, const Reading& reading, CustomElements& elements);

}  // namespace vtc::project
