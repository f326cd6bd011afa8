#pragma once

#include <optional>

#include "analysis/source/document.h"
#include "common/sfc/cut.h"

namespace vtc::optimize {

// A document's template as a file for the compilers: the document itself, or the HTML that Pug or `src` gives.
struct MarkupFile {
  sfc::Cuts cuts;
  sfc::Form form;
  std::uint32_t offset = 0;  // Where it starts in the `source` of the document's template.

  // None if there is no template that both compilers would be given.
  static std::optional<MarkupFile> of(const source::Document& document, Arena& arena);
};

}  // namespace vtc::optimize
