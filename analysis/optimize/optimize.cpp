#include "analysis/optimize/optimize.h"

#include <algorithm>

#include "analysis/optimize/pricing.h"
#include "analysis/source/part_limit.h"
#include "analysis/source/pug/rewrite.h"

namespace vtc::optimize {
namespace {

// These keep the time for one file linear in its size.
constexpr std::size_t most_trials = 256;
constexpr std::size_t most_recompiled_bytes = std::size_t{16} << 20;
constexpr std::size_t most_recompiled_parts = 2'000'000;

std::size_t affordable_trials(const sfc::Cuts& cuts, const source::Template& written) {
  const std::size_t parts = source::count_parts(cuts.v3.source.text(), written.delimiters);
  return std::min(
      {most_trials, 1 + most_recompiled_bytes / (cuts.file.size() + 1), 1 + most_recompiled_parts / (parts + 1)});
}

// The largest first, then in source order.
template <class Measure>
void rank(const List<Proposal>& proposals, Measure measure) {
  std::stable_sort(proposals.begin(), proposals.end(), [&](const Proposal& left, const Proposal& right) {
    return std::pair(measure(left), right.span.begin) > std::pair(measure(right), left.span.begin);
  });
}

List<Proposal> likeliest_first(Proposer& proposer) {
  for (const auto propose :
       {propose_static_trees, propose_caches, propose_list_changes, propose_conditions, propose_stable_props}) {
    propose(proposer);
  }
  rank(proposer.proposals(), [&proposer](const Proposal& proposal) {
    const explain::Node& node = proposer.verdicts(*proposal.element);
    return node.v2.cost.work() + node.v3.cost.work();
  });
  return proposer.proposals();
}

bool is_worth_making(const Proposal& proposal, Target target) {
  return proposal.saving().in(target) >= (proposal.pays_in_the_dom ? 0 : 1);
}

Span reach_of(const Proposal& proposal) {
  return {proposal.span.begin, std::max(proposal.span.end, proposal.element->span.end)};
}

// Two rewrites of one subtree would claim the same vnodes, so only the better one counts.
Saving combined_saving(const List<Proposal>& ranked, Arena& arena) {
  Saving total;
  List<Span> claimed;
  for (const Proposal& proposal : ranked) {
    const Span reach = reach_of(proposal);
    const auto overlaps = [reach](Span other) { return other.begin < reach.end && reach.begin < other.end; };
    if (std::any_of(claimed.begin(), claimed.end(), overlaps)) continue;
    claimed.push_back(arena, reach);
    total += proposal.saving();
  }
  return total;
}

// Gives a rewrite of the HTML the spans and edits of the Pug. False if Pug cannot say it.
bool restate_in_pug(Rewrite& rewrite, const sfc::Cuts& cuts, source::PugRewriter& rewriter, Arena& arena) {
  const std::optional<source::RestatedEdits> in_pug = rewriter.rewrite({rewrite.edits.begin(), rewrite.edits.size()});
  if (!in_pug) return false;
  rewrite.edits = in_pug->edits.clone(arena);
  Span& span = rewrite.span = cuts.v2.source.file_span(rewrite.span);
  if (!rewrite.edits.empty()) {
    span = {std::min(span.begin, rewrite.edits.front().span.begin), std::max(span.end, rewrite.edits.back().span.end)};
  }
  for (Edit& edit : in_pug->edits) edit.span = {edit.span.begin - span.begin, edit.span.end - span.begin};
  rewrite.result =
      arena.copy(source::EditedText(span.in(cuts.file), {in_pug->edits.begin(), in_pug->edits.size()}).take_text());
  return true;
}

Advice optimize_pug(const sfc::Cuts& cuts, const explain::Settings& settings, Target target, Arena& arena,
                    Diagnostics& diagnostics) {
  Diagnostics in_html(arena);
  Advice advice = optimize(sfc::as_html_file(cuts, arena), settings, target, arena, in_html);
  advice.errors = explain::errors_in_pug(cuts, advice.errors, in_html, arena, diagnostics);
  source::PugRewriter rewriter(cuts.file, cuts.v2.source, arena);
  for (Rewrite& rewrite : std::exchange(advice.rewrites, {})) {
    if (restate_in_pug(rewrite, cuts, rewriter, arena)) advice.rewrites.push_back(arena, rewrite);
  }
  return advice;
}

}  // namespace

Advice optimize(const sfc::Cuts& cuts, const explain::Settings& settings, Target target, Arena& arena,
                Diagnostics& diagnostics) {
  if (cuts.v2.source.page() != nullptr) return optimize_pug(cuts, settings, target, arena, diagnostics);
  if (explain::is_too_large(cuts, settings, diagnostics)) return {};
  const explain::Compiled compiled = explain::compile_both(cuts, settings, arena, diagnostics);
  if (diagnostics.refusal()) return {};
  const source::Template& written = explain::read_as_written(cuts, settings, arena, diagnostics);
  if (diagnostics.refusal()) return {};
  const explain::Explanation explanation = explain::explain(compiled, written, settings, arena);

  Proposer proposer(written, explanation, arena);
  const List<Proposal> proposals = likeliest_first(proposer);
  const std::size_t trials = std::min(proposals.size(), affordable_trials(cuts, written));
  List<Proposal> kept;
  for (Proposal& proposal : std::span(proposals.begin(), trials)) {
    if (price(proposal, compiled, settings, arena) && is_worth_making(proposal, target))
      kept.push_back(arena, proposal);
  }
  rank(kept, [target](const Proposal& proposal) { return proposal.saving().in(target); });

  Advice advice{explanation.cost, explanation.errors, {}, combined_saving(kept, arena), proposals.size() - trials};
  // A rewrite whose counts overflow before and after it seems to save nothing, and is missing from the sum.
  advice.saving.overflowed |= trials != 0 && explain::has_overflowed(advice.cost);
  for (const Proposal& proposal : kept) advice.rewrites.push_back(arena, proposal);
  return advice;
}

}  // namespace vtc::optimize
