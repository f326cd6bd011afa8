#pragma once

#include "analysis/source/stylesheet.h"

namespace vtc::audit {

// `@import`, `@use`, `@forward` or `@require`, with or without `url()`.
struct StyleImport {
  Span statement;  // With its semicolon, if that follows the closing quote.
  Span quoted;     // Between the quotes.
  Span request;    // The same without webpack's `~`, or the way to node_modules.

  bool has_semicolon() const { return statement.end > quoted.end + 1; }
};

List<StyleImport> style_imports(const source::Stylesheet& sheet, Arena& arena);

}  // namespace vtc::audit
