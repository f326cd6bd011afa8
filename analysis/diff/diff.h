#pragma once

#include <optional>

#include "analysis/diff/difference.h"
#include "common/base/diagnostic.h"
#include "common/sfc/cut.h"
#include "compilers/v2/options.h"
#include "compilers/v3/options.h"

namespace vtc::diff {

struct Comparison {
  List<Difference> differences;       // In source order.
  bool has_errors = false;            // In either version, in the template or in the blocks around it.
  std::optional<Diagnostic> refusal;  // Its span is the file's. With one, there are no differences.
};

// Compiles one file's template, as each toolchain cut it, and compares what the two results mean.
Comparison compare(const sfc::Cuts& cuts, const v2::Options& v2_options, v3::Options v3_options, Arena& arena);

}  // namespace vtc::diff
