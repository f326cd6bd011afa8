#pragma once

#include <functional>

#include "app/commands/audit/workspace.h"
#include "app/output/audit/sources.h"

namespace vtc::commands {

using FilePrinter = std::function<void(output::TextWriter&, const audit::FileReport&, output::Sources&)>;

// Prints what `print` writes for each file of the report, in order, and logs the files that were refused.
void print_files(const audit::Report& report, const FileSource& files, const Options& options, Host& host,
                 const FilePrinter& print);

// `problems` if a file was refused, or a finding is at least as bad as `--fail-on` says. Code that was
// skipped counts as a warning.
ExitStatus status_of(const audit::Report& report, const Options& options);

}  // namespace vtc::commands
