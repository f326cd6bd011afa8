#pragma once

#include "analysis/source/stylesheet.h"

namespace vtc::audit {

// `@import`, `@use`, `@forward` or `@require`, with or without `url()`.
struct StyleImport {
  Span request;  // Without webpack's `~`, or a path to node_modules.
  Span rule;     // From the `@` to the closing quote.
};

List<StyleImport> style_imports(const source::Stylesheet& sheet, Arena& arena);

}  // namespace vtc::audit
