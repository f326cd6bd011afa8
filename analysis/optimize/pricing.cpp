#include "analysis/optimize/pricing.h"

namespace vtc::optimize {
namespace {

using explain::Compiled;
using explain::Scenario;

// A child's own template is unknown, so its render counts as the least that shows anything: an element with a text.
constexpr PerVersion<Cost> smallest_render{{2, 2}, {1, 1}};

PerVersion<Cost> total(const Compiled& compiled, const Scenario& scenario, Arena& arena) {
  const PerVersion<explain::Bill> bills = compiled.count(scenario, arena);
  return {bills.v2.total, bills.v3.total};
}

// A scenario cannot tell one row from another, so this counts every row as failing, then swaps in one that passes.
PerVersion<Cost> total_with_one_row_passing(const Compiled& compiled, const Proposal& proposal, Scenario scenario,
                                            Arena& arena) {
  scenario.false_condition = proposal.tested->span.begin;
  const PerVersion<Cost> all_fail = total(compiled, scenario, arena);
  scenario.single_row_list = proposal.element->span.begin;
  const PerVersion<Cost> one_fails = total(compiled, scenario, arena);
  scenario.false_condition.reset();
  const PerVersion<Cost> one_passes = total(compiled, scenario, arena);
  return {all_fail.v2 + one_passes.v2 - one_fails.v2, all_fail.v3 + one_passes.v3 - one_fails.v3};
}

void count_both(Proposal& proposal, const Compiled& original, const Compiled& rewritten, Scenario scenario,
                Arena& arena) {
  if (proposal.situation == Situation::condition_is_false) scenario.false_condition = proposal.element->span.begin;
  if (proposal.situation == Situation::one_row_passes && scenario.items != 0) {
    proposal.before = total_with_one_row_passing(original, proposal, scenario, arena);
    scenario.single_row_list = proposal.element->span.begin;
  } else {
    proposal.before = total(original, scenario, arena);
  }
  proposal.before.v2 += smallest_render.v2 * proposal.child_renders.v2;
  proposal.before.v3 += smallest_render.v3 * proposal.child_renders.v3;
  proposal.after = total(rewritten, scenario, arena);
}

bool recompile_and_count(Proposal& proposal, std::string_view edited_file, const Compiled& original,
                         const explain::Settings& settings, Arena& arena) {
  const sfc::Form::Kind kind =
      original.cuts->v2.component != nullptr ? sfc::Form::Kind::component : sfc::Form::Kind::html;
  const sfc::Cuts cuts = sfc::cut_both_ways(edited_file, {kind, original.cuts->v3.is_typescript}, arena);
  if (!cuts.has_templates()) return false;
  Diagnostics diagnostics(arena);
  const Compiled rewritten = explain::compile_both(cuts, settings, arena, diagnostics);
  if (diagnostics.refusal() || rewritten.errors.v2.size() > original.errors.v2.size() ||
      rewritten.errors.v3.size() > original.errors.v3.size()) {
    return false;
  }
  count_both(proposal, original, rewritten, {settings.items, settings.conditions_hold}, arena);
  return true;
}

}  // namespace

bool price(Proposal& proposal, const Compiled& original, const explain::Settings& settings, Arena& arena) {
  const std::string_view file = original.cuts->file;
  const std::span edits(proposal.edits.begin(), proposal.edits.size());
  source::sort_edits(edits);
  const std::string edited_file = source::EditedText(file, edits).take_text();
  const Arena::Mark before_compiling = arena.mark();
  const bool compiles = recompile_and_count(proposal, edited_file, original, settings, arena);
  arena.rewind(before_compiling);
  if (compiles) {
    const std::size_t untouched_tail = file.size() - proposal.span.end;
    proposal.result = arena.copy(make_span(proposal.span.begin, edited_file.size() - untouched_tail).in(edited_file));
  }
  return compiles;
}

}  // namespace vtc::optimize
