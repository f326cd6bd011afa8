#include "app/commands/audit/print_files.h"

#include "app/output/diagnostics.h"

namespace vtc::commands {

void print_files(const audit::Report& report, const FileSource& files, const Options& options, Host& host,
                 const FilePrinter& print) {
  host.for_each_in_order(report.files.size(), [&](std::size_t index, Worker worker) {
    const audit::FileReport& file = report.files[index];
    output::Sources sources(files, worker.scratch);
    output::TextWriter out(worker.scratch, uses_colour(options, host, Stream::output));
    output::TextWriter log(worker.scratch, uses_colour(options, host, Stream::log));
    if (file.status == audit::FileStatus::failed)
      output::write_refusal(log, file.file, file.reason_position, file.reason);
    if (print) print(out, file, sources);
    return Printout{out.view(), log.view()};
  });
}

ExitStatus status_of(const audit::Report& report, const Options& options) {
  const std::optional<audit::Severity> failing = audit::severity_named(options.failing_severity);
  for (const audit::FileReport& file : report.files) {
    if (file.status == audit::FileStatus::failed) return ExitStatus::problems;
    if (file.unread == source::Unread::Kind::faulty && failing && *failing <= audit::Severity::warning)
      return ExitStatus::problems;
    for (const audit::Finding& finding : file.findings) {
      if (failing && finding.severity >= *failing) return ExitStatus::problems;
    }
  }
  return ExitStatus::clean;
}

}  // namespace vtc::commands
