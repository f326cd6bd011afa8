#pragma once

#include "analysis/source/template/nodes.h"

namespace vtc::source {

// Fills in the directive, argument and modifiers that `attribute.name` spells.
void read_attribute_name(Attribute& attribute, Arena& arena);

}  // namespace vtc::source
