#pragma once

#include "migration/audit/context.h"

namespace vtc::audit {

// The array and object literals of this file that a bound attribute's value comes from.
struct Literals {
  List<const js::Node*> nodes;
  bool is_complete = false;  // The value comes from nowhere else, as far as the file shows.
};

Literals literals_behind(const Attribute& attribute, const Context& context);

}  // namespace vtc::audit
