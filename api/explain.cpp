#include "vtc/explain.h"

#include "analysis/explain/explain.h"
#include "api/engine_options.h"
#include "api/open_file.h"

namespace vtc::api_1 {
namespace {

RenderCost cost_of(explain::Cost cost) { return {cost.created, cost.patched}; }

Treatment treatment_of(explain::Treatment treatment) {
  switch (treatment) {
    case explain::Treatment::reused: return Treatment::reused;
    case explain::Treatment::rebuilt: return Treatment::rebuilt;
    case explain::Treatment::patched: return Treatment::patched;
    case explain::Treatment::absent: break;
  }
  return Treatment::absent;
}

NodeVerdict verdict_of(const api::OpenFile& file, const explain::Verdict& verdict) {
  NodeVerdict result{treatment_of(verdict.treatment), std::string(verdict.summary), cost_of(verdict.cost)};
  if (const auto [reason, span] = verdict.obstacle; reason != StaticReason::none) {
    result.obstacle = {std::string(code_of(reason)), std::string(explain::reason_text(reason)), file.range(span)};
  }
  return result;
}

}  // namespace

ExplainResult explain(const SourceFile& file, const ExplainOptions& options) {
  ExplainResult result;
  api::OpenFile open(file, result.outcome);
  const explain::Settings settings{api::engine_options(options.compilers.v2, open.arena, result.outcome),
                                   api::engine_options(options.compilers.v3, result.outcome), options.items,
                                   options.conditions_hold};
  const sfc::Cuts cuts = open.cut_both_ways();
  if (!open.accepts(cuts.v3) || !open.accepts(cuts.v2)) return result;

  Diagnostics diagnostics(open.arena);
  const explain::Explanation explanation = explain::explain(cuts, settings, open.arena, diagnostics);
  if (open.is_refused(diagnostics.refusal())) return result;
  result.v2 = cost_of(explanation.cost.v2);
  result.v3 = cost_of(explanation.cost.v3);
  for (const explain::Node& node : explanation.nodes) {
    result.nodes.push_back({std::string(node.tag), open.range(node.is_text() ? node.head : node.span), node.depth,
                            verdict_of(open, node.v2), verdict_of(open, node.v3)});
  }
  result.assumptions.assign(explanation.assumptions.begin(), explanation.assumptions.end());
  result.has_errors = !explanation.errors.v2.empty() || !explanation.errors.v3.empty();
  return result;
}

}  // namespace vtc::api_1
