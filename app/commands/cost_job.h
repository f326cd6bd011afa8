#pragma once

#include "analysis/explain/explain.h"
#include "app/commands/file_job.h"

// What `explain` and `optimize` do alike with a file.
namespace vtc::commands {

inline constexpr Flag items_flag{"items", "N", "The length of every list; 3 by default.", store<&Options::items>};

using CompileErrors = explain::PerVersion<List<Diagnostic>>;

explain::Settings cost_settings(const Options& options);

// The member `errors`, by version. Errors make the exit status 1.
void write_compile_errors(FileJob& job, output::JsonWriter& json, const CompileErrors& errors);
// The same for a person, in the log.
void log_compile_errors(FileJob& job, const CompileErrors& errors);

}  // namespace vtc::commands
