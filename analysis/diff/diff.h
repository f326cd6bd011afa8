#pragma once

#include <optional>

#include "analysis/diff/difference.h"
#include "common/base/diagnostic.h"
#include "common/sfc/template_text.h"
#include "compilers/v2/options.h"
#include "compilers/v3/options.h"

namespace vtc::diff {

struct Comparison {
  List<Difference> differences;       // In source order.
  bool has_errors = false;            // In either version.
  std::optional<Diagnostic> refusal;  // Its span is the file's. With one, there are no differences.
};

// Compiles one file's template, as each toolchain cut it, and compares what the two results mean.
Comparison compare(const sfc::TemplateText& v2_source, const v2::Options& v2_options,
                   const sfc::TemplateText& v3_source, const v3::Options& v3_options, Arena& arena);

}  // namespace vtc::diff
