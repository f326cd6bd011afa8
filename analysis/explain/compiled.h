#pragma once

#include "analysis/explain/count.h"
#include "analysis/explain/explain.h"
#include "analysis/source/template/template.h"

namespace vtc::explain {

// One template after both versions' static passes.
struct Compiled {
  const sfc::Cuts* cuts = nullptr;
  const v2::Element* vue2 = nullptr;  // Null without an element.
  const v3::Root* vue3 = nullptr;
  PerVersion<List<Diagnostic>> errors;  // With spans in the file.

  PerVersion<Bill> count(const Scenario& scenario, Arena& arena) const;
};

// If so, `diagnostics` gets the refusal.
bool is_too_large(const sfc::Cuts& cuts, const Settings& settings, Diagnostics& diagnostics);

// Each of these may refuse the file through `diagnostics`, with a span in the file. Its result must then not be used.
Compiled compile_both(const sfc::Cuts& cuts, const Settings& settings, Arena& arena, Diagnostics& diagnostics);
const source::Template& read_as_written(const sfc::Cuts& cuts, const Settings& settings, Arena& arena,
                                        Diagnostics& diagnostics);

// Places what was reported of `as_html_file(cuts)` in the Pug. A refusal goes on to `diagnostics`.
PerVersion<List<Diagnostic>> errors_in_pug(const sfc::Cuts& cuts, const PerVersion<List<Diagnostic>>& errors,
                                           const Diagnostics& in_html, Arena& arena, Diagnostics& diagnostics);

// The `cost` of the explanation alone.
PerVersion<Cost> total_cost(const Compiled& compiled, const source::Template& written, const Settings& settings,
                            Arena& arena);
Explanation explain(const Compiled& compiled, const source::Template& written, const Settings& settings, Arena& arena);

}  // namespace vtc::explain
