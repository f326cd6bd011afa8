#pragma once

#include <string_view>

#include "analysis/source/stylesheet.h"
#include "common/base/list.h"

namespace vtc::audit {

// `property: value` or an at-rule without a block, in a stylesheet with braces.
struct StyleStatement {
  Span span;              // With its semicolon, if it has one.
  std::string_view name;  // The property, the variable with its `$`, or the at-rule with its `@`.
  std::string_view value;
};

// Those that stand directly in `range`, which is a whole sheet or a rule's body. Nested blocks are passed over.
List<StyleStatement> statements_in(const source::Stylesheet& sheet, Span range, Arena& arena);

}  // namespace vtc::audit
