#include "app/commands/tree_job.h"

namespace vtc::commands {

void print_tree(FileJob& job, const sfc::Cut& cut, Diagnostics& diagnostics, const TreeView& view) {
  if (job.is_refused(cut, diagnostics)) return;

  const output::TreeSource source{cut.source, job.lines, job.arena};
  const std::size_t printed_before = job.out.view().size();
  if (job.options.is_jsonl()) {
    output::JsonWriter json = job.begin_record();
    view.write_members(json, source);
    job.write_diagnostics(json, cut, diagnostics);
    job.end_record(json);
  } else {
    job.out.inline_text(job.path, output::Style::bold) << " (" << job.target << ", " << view.title << ")\n";
    output::Outline outline(job.out, source);
    view.write_outline(outline);
    job.out << '\n';
    job.log_diagnostics(cut, diagnostics);
  }

  if (output::is_overfull(job.out.buffer())) diagnostics.refuse(limits::tree_too_large, {});
  if (diagnostics.refusal()) job.out.buffer().truncate(printed_before);
  job.is_refused(cut, diagnostics);
}

}  // namespace vtc::commands
