#pragma once

#include "analysis/template/nodes.h"

namespace vtc::audit {

// Fills in the directive, argument and modifiers that `attribute.name` spells.
void read_attribute_name(Attribute& attribute, Arena& arena);

}  // namespace vtc::audit
