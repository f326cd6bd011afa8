#pragma once

#include "analysis/explain/explain.h"
#include "analysis/explain/scenario.h"
#include "analysis/source/template/template.h"

namespace vtc::explain {

// A scenario cannot tell one row from another. So where a condition holds once, `main` has it fail in every row, and
// the difference between the other two swaps in the row that passes.
struct Scenarios {
  Scenario main;
  Scenario one_row_passes;
  Scenario one_row_fails;
  bool has_single_rows = false;
};

Scenarios scenarios_of(const source::Template& written, const Settings& settings, Arena& arena);

// The premise on a v-if, a v-else-if or a v-for; null if there is none, or `directive` is null.
const Premise* premise_on(const source::Attribute* directive, const Settings& settings);

}  // namespace vtc::explain
