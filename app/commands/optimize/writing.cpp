#include "app/commands/optimize/writing.h"

#include "app/output/code_frame.h"
#include "app/output/fix/summary.h"
#include "optimize/apply.h"

namespace vtc::commands {

WrittenRewrites::WrittenRewrites(const optimize::Options& wanted, Workspace& workspace, const Options& options,
                                 Host& host)
    : outcome_(optimize::apply(
          workspace.paths, workspace.files, workspace.scheduler, wanted,
          {.allows_unsafe = options.allows_unsafe_fixes,
           .may_edit = [&](std::string_view file) { return workspace.may_edit(file, options.configuration, host); }})),
      patches_(patches_of(outcome_.files, workspace.disk, host)) {
  name_patches(patches_, workspace, host);
  status_ = save_patches(patches_, outcome_, host);
  by_file_ = fixes_by_file(outcome_, patches_);
}

void WrittenRewrites::write_members(output::JsonWriter& json, std::string_view file, Arena& arena) const {
  const auto found = by_file_.find(file);
  write_fixes(json, found != by_file_.end() ? found->second : FileFixes{}, arena);
}

void WrittenRewrites::write_summary(output::TextWriter& out) const {
  for (const fix::AppliedFix& applied : outcome_.applied) {
    output::write_location(out, applied.file, applied.start);
    out << ": applied: " << applied.rule->summary << " [" << applied.rule->id << "]\n";
  }
  for (const fix::WithheldFix& withheld : outcome_.withheld) {
    output::write_location(out, withheld.finding.place.file, withheld.finding.place.start);
    (out << ": not applied: ").inline_text(output::describe_obstacle(withheld))
        << " [" << withheld.finding.rule->id << "]\n";
  }
  output::write_assumptions(out, outcome_);
  (out << (out.view().empty() ? "" : "\n")).style(output::Style::bold);
  if (outcome_.applied.empty()) {
    out << "Nothing was changed.";
  } else {
    (out << "Applied ").count(outcome_.applied.size(), "rewrite") << " in ";
    out.count(outcome_.files.size(), "file") << '.';
  }
  out.style(output::Style::plain) << (outcome_.is_settled ? "\n" : " More are on offer; run it again.\n");
}

}  // namespace vtc::commands
