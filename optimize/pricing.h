#pragma once

#include <memory>

#include "analysis/explain/compiled.h"
#include "optimize/markup_file.h"
#include "optimize/proposal.h"

namespace vtc::optimize {

// Compiles a template as each proposal leaves it, and weighs the work that is saved.
class Pricer {
 public:
  // None if the template passes a limit.
  static std::optional<Pricer> of(const MarkupFile& file, explain::Settings settings, Arena& arena);

  const explain::Explanation& explanation() const { return explanation_; }
  // Each takes a compilation, and this keeps the time for one file linear in its size.
  std::size_t affordable_trials() const;
  // Fills in the counts and the times. `edits` are those of the template, sorted. False if they add an error.
  bool price(Proposal& proposal, std::span<const Edit> edits, Target target);

 private:
  struct Figures {
    PerVersion<Cost> before;
    PerVersion<Cost> after;
    PerVersion<std::uint64_t> child_renders;
    Saving time;
  };

  Pricer(const MarkupFile& file, explain::Settings settings, Arena& arena)
      : file_(&file), settings_(std::make_unique<explain::Settings>(std::move(settings))), arena_(&arena) {}

  bool recompile_and_count(Proposal& proposal, std::string_view edited_file, Target target);
  Figures count(const Proposal& proposal, const explain::Compiled& rewritten, const source::Template& rewritten_markup);

  const MarkupFile* file_;
  std::unique_ptr<explain::Settings> settings_;  // The trees point into its strings, so it must not move.
  Arena* arena_;
  explain::Compiled compiled_;
  const source::Template* markup_ = nullptr;
  explain::Explanation explanation_;
};

}  // namespace vtc::optimize
