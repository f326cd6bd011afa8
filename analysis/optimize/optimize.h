#pragma once

#include "analysis/explain/explain.h"
#include "analysis/optimize/rewrite.h"

namespace vtc::optimize {

struct Advice {
  PerVersion<Cost> cost;
  PerVersion<List<Diagnostic>> errors;
  List<Rewrite> rewrites;   // The largest saving first.
  Saving saving;            // Of the best rewrites that leave each other's elements alone.
  std::size_t untried = 0;  // Each rewrite takes a compilation, so a large template has only its likeliest tried.
};

// Past a limit `diagnostics` gets the refusal, with a span in the file, and the result must not be used.
Advice optimize(const sfc::Cuts& cuts, const explain::Settings& settings, Target target, Arena& arena,
                Diagnostics& diagnostics);

}  // namespace vtc::optimize
