#include "optimize/apply.h"

#include "common/base/line_index.h"

namespace vtc::optimize {
namespace {

audit::Finding as_finding(const Rewrite& rewrite, const LineIndex& lines, Arena& kept) {
  audit::Fix& fix = *kept.make<audit::Fix>(audit::Fix{
      .description = rewrite.kind->summary, .assumption = kept.copy(rewrite.is_safe ? "" : rewrite.condition)});
  for (const Edit& edit : rewrite.edits)
    fix.edits.push_back(kept, {kept.copy(edit.file), edit.span, kept.copy(edit.text)});
  return {.rule = rewrite.kind,
          .message = rewrite.kind->summary,
          .place = {kept.copy(rewrite.file), rewrite.span, lines.position(rewrite.span.begin),
                    lines.position(rewrite.span.end)},
          .fix = &fix};
}

// One that reaches into a better one, or shares a new name with it, waits for the next pass, where it is judged again.
List<audit::Finding> findings_of(const Advice& advice, bool allows_unsafe, const FileSource& files, Arena& scratch,
                                 Arena& kept) {
  List<Rewrite> wanted;
  for (const Rewrite& rewrite : advice.rewrites) {
    if (rewrite.is_whole && rewrite.omission != Omission::other_version && (rewrite.is_safe || allows_unsafe))
      wanted.push_back(scratch, rewrite);
  }
  if (wanted.empty()) return {};
  const LineIndex lines(scratch, scratch.copy(files.read(wanted.front().file).text));
  List<audit::Finding> findings;
  NameMap<bool> declared;
  for (const Rewrite* const rewrite : independent(wanted, scratch)) {
    const auto is_declared = [&declared](const auto& member) { return declared.contains(member.name); };
    if (std::any_of(rewrite->new_members.begin(), rewrite->new_members.end(), is_declared)) continue;
    for (const auto& member : rewrite->new_members) declared.at(scratch, member.name);
    findings.push_back(kept, as_finding(*rewrite, lines, kept));
  }
  return findings;
}

}  // namespace

fix::Outcome apply(const std::vector<std::string>& paths, const FileSource& files, Scheduler& scheduler,
                   const Options& options, fix::Options fixing) {
  fixing.audit = options.audit;
  fixing.find = [&](const FileSource& present) {
    Advisor advisor(paths, present, scheduler, options);
    audit::Report report;
    report.files.resize(paths.size());
    std::deque<Arena> scratch(scheduler.worker_count());
    while (report.memory.size() < scratch.size()) report.memory.push_back(std::make_unique<Arena>());
    scheduler.for_each(paths.size(), [&](std::size_t index, std::size_t worker) {
      scratch[worker].reset();
      const Advice advice = advisor.advise(index, worker, scratch[worker]);
      report.files[index] = {
          .file = paths[index],
          .findings = findings_of(advice, fixing.allows_unsafe, present, scratch[worker], *report.memory[worker])};
    });
    // The results are checked on Vue 2 too, if any of the files runs there.
    for (std::size_t index = 0; index < paths.size(); ++index)
      fixing.keeps_vue2 |= advisor.target_of(index) != Target::vue3;
    return report;
  };
  return fix::fix(paths, files, scheduler, fixing);
}

}  // namespace vtc::optimize
