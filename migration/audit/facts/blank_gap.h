#pragma once

#include "migration/audit/context.h"
#include "migration/audit/facts/inline_layout.h"

namespace vtc::audit {

// The blank texts and comments on one side of an element, up to the next content.
struct BlankGap {
  List<const Text*> blanks;      // The nearest first.
  const Node* beyond = nullptr;  // Null at an end of the parent.
  bool shows_on_vue2 = false;    // As a space, in the mode of the project's build.
  bool shows_on_vue3 = false;
};

BlankGap gap_beside(const Element& element, Side side, const Context& context);

bool vue2_keeps_blank(std::string_view blank, const Context& context);

}  // namespace vtc::audit
