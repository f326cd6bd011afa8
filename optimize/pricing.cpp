#include "optimize/pricing.h"

#include <cmath>

#include "analysis/explain/node_table.h"
#include "analysis/source/part_limit.h"
#include "common/base/restore.h"
#include "optimize/weights.h"

namespace vtc::optimize {
namespace {

std::int64_t time_saved(const Proposal& proposal, Cost before, Cost after, std::uint64_t copies, std::uint64_t renders,
                        const Work& weight) {
  const auto amount = [](std::uint64_t count) { return static_cast<double>(count); };
  const Work saved{.created = amount(before.created) - amount(after.created),
                   .patched = amount(before.patched) - amount(after.patched),
                   .child_renders = amount(renders),
                   .dom_writes = amount(copies) * proposal.dom_writes_saved,
                   .memo_values = -amount(copies) * proposal.memo_values};
  constexpr auto largest = static_cast<double>(explain::largest_count);
  return std::llround(std::clamp(nanoseconds(saved, weight), -largest, largest));
}

std::uint64_t patched_copies(const explain::Verdict& verdict) {
  return verdict.treatment == explain::Treatment::patched ? verdict.copies : 0;
}

}  // namespace

std::optional<Pricer> Pricer::of(const MarkupFile& file, explain::Settings settings, Arena& arena) {
  Pricer pricer(file, std::move(settings), arena);
  Diagnostics limits(arena);
  if (explain::is_too_large(file.cuts, *pricer.settings_, limits)) return std::nullopt;
  pricer.compiled_ = explain::compile_both(file.cuts, *pricer.settings_, arena, limits);
  if (!limits.refusal()) pricer.markup_ = &explain::read_as_written(file.cuts, *pricer.settings_, arena, limits);
  if (limits.refusal()) return std::nullopt;
  pricer.explanation_ = explain::explain(pricer.compiled_, *pricer.markup_, *pricer.settings_, arena);
  return pricer;
}

std::size_t Pricer::affordable_trials() const {
  constexpr std::size_t most_trials = 256;
  constexpr std::size_t most_recompiled_bytes = std::size_t{8} << 20;
  constexpr std::size_t most_recompiled_parts = 500'000;
  const std::size_t parts = source::count_parts(file_->cuts.v3.source.text(), markup_->delimiters);
  return std::min({most_trials, 1 + most_recompiled_bytes / (file_->cuts.file.size() + 1),
                   1 + most_recompiled_parts / (parts + 1)});
}

Pricer::Figures Pricer::count(const Proposal& proposal, const explain::Compiled& rewritten,
                              const source::Template& rewritten_markup) {
  Figures figures{.after = explain::total_cost(rewritten, rewritten_markup, *settings_, *arena_)};
  explain::Node node;
  if (proposal.child || proposal.dom_writes_saved != 0 || proposal.memo_values != 0 ||
      proposal.forced_renders_saved != 0) {
    const explain::Explanation original = explain::explain(compiled_, *markup_, *settings_, *arena_);
    figures.before = original.cost;
    const std::uint32_t offset = proposal.element->span.begin - file_->offset;
    if (const explain::Node* const found = explain::last_node_from(original.nodes, offset)) node = *found;
  } else {
    figures.before = explain::total_cost(compiled_, *markup_, *settings_, *arena_);
  }
  if (proposal.child) {
    figures.child_renders = {proposal.spares_child.v2 ? patched_copies(node.v2) : 0,
                             proposal.spares_child.v3 ? patched_copies(node.v3) : 0};
    figures.before.v2 += proposal.child->cost.v2 * figures.child_renders.v2;
    figures.before.v3 += proposal.child->cost.v3 * figures.child_renders.v3;
  }
  const std::uint64_t renders_on_vue3 =
      explain::plus(figures.child_renders.v3, explain::times(node.v3.copies, proposal.forced_renders_saved));
  figures.time = {
      {time_saved(proposal, figures.before.v2, figures.after.v2, node.v2.copies, figures.child_renders.v2, weights.v2),
       time_saved(proposal, figures.before.v3, figures.after.v3, node.v3.copies, renders_on_vue3, weights.v3)},
      explain::has_overflowed(figures.before) || explain::has_overflowed(figures.after)};
  return figures;
}

bool Pricer::recompile_and_count(Proposal& proposal, std::string_view edited_file, Target target) {
  const sfc::Cuts cuts = sfc::cut_both_ways(edited_file, file_->form, *arena_);
  if (!cuts.has_templates()) return false;
  Diagnostics limits(*arena_);
  const explain::Compiled rewritten = explain::compile_both(cuts, *settings_, *arena_, limits);
  if (limits.refusal() || (target != Target::vue3 && rewritten.errors.v2.size() > compiled_.errors.v2.size()) ||
      rewritten.errors.v3.size() > compiled_.errors.v3.size()) {
    return false;
  }
  // Only premises are looked up in it.
  const source::Template& markup =
      proposal.premises.empty() ? *markup_ : explain::read_as_written(cuts, *settings_, *arena_, limits);
  if (limits.refusal()) return false;

  settings_->premises.assign(proposal.premises.begin(), proposal.premises.end());
  const Figures figures = count(proposal, rewritten, markup);
  proposal.before = figures.before;
  proposal.after = figures.after;
  proposal.time = figures.time;
  if (proposal.child) proposal.child->renders = figures.child_renders;
  const Restore items(settings_->items, std::max(settings_->items, long_list_items));
  proposal.time_with_long_lists = count(proposal, rewritten, markup).time;
  return true;
}

bool Pricer::price(Proposal& proposal, std::span<const Edit> edits, Target target) {
  std::vector<Edit> in_file(edits.begin(), edits.end());
  for (Edit& edit : in_file) edit.span = {edit.span.begin - file_->offset, edit.span.end - file_->offset};
  const std::string edited_file = source::EditedText(file_->cuts.file, in_file).take_text();
  const Arena::Mark before_compiling = arena_->mark();
  const bool compiles = recompile_and_count(proposal, edited_file, target);
  arena_->rewind(before_compiling);
  return compiles;
}

}  // namespace vtc::optimize
