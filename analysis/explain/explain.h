#pragma once

#include <cstdint>
#include <vector>

#include "analysis/explain/explanation.h"
#include "analysis/explain/premise.h"
#include "common/base/diagnostic.h"
#include "common/sfc/cut.h"
#include "compilers/v2/options.h"
#include "compilers/v3/options.h"

namespace vtc::explain {

struct Settings {
  v2::Options v2;
  v3::Options v3;                 // Comments are dropped whatever this says, as in a production build.
  std::uint32_t items = 3;        // The length of every list that the template does not spell out.
  bool conditions_hold = true;    // Whether a v-if or v-else-if that is not a constant counts as true.
  std::vector<Premise> premises;  // Exceptions to those two. Of several on one code, the first counts.
};

// Compiles both cuts, which have templates. Past a limit `diagnostics` gets the refusal, with a span in the file, and
// the result must not be used.
Explanation explain(const sfc::Cuts& cuts, const Settings& settings, Arena& arena, Diagnostics& diagnostics);

}  // namespace vtc::explain
